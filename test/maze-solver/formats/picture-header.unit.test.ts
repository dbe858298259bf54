import { expect } from 'chai';
import { checkPictureSize, isPicture } from '../../../components/maze-solver/formats/index.js';
import { thrownBy } from '../../support/errors.js';

const little = (number, count) =>
  Array.from({ length: count }, (_, at) => (number >> (8 * at)) & 255);
const big = (number, count) => little(number, count).reverse();
const zeros = (count) => Array(count).fill(0);
const toBytes = (part) =>
  typeof part === 'string' ? [...part].map((each) => each.charCodeAt(0)) : part;
const file = (...parts) => Uint8Array.from([...parts.flatMap(toBytes), ...zeros(8)]);
const webp = (chunk, ...parts) => file('RIFF', zeros(4), `WEBP${chunk}`, zeros(4), ...parts);

const headers = {
  PNG: (width, height) => file('\x89PNG', zeros(12), big(width, 4), big(height, 4)),
  GIF: (width, height) => file('GIF87a', little(width, 2), little(height, 2)),
  BMP: (width, height) =>
    file('BM', zeros(12), little(40, 4), little(width, 4), little(-height, 4)),
  'old BMP': (width, height) =>
    file('BM', zeros(12), little(12, 4), little(width, 2), little(height, 2)),
  JPEG: (width, height) =>
    file(
      '\xff\xd8\xff\xc4\0\x04\xff\xc0',
      '\0\xff\xff\xc2\0\x11\x08',
      big(height, 2),
      big(width, 2),
    ),
  'lossy WebP': (width, height) => webp('VP8 ', zeros(6), little(width, 2), little(height, 2)),
  'lossless WebP': (width, height) =>
    webp('VP8L', '/', little((width - 1) | ((height - 1) << 14), 4)),
  'extended WebP': (width, height) =>
    webp('VP8X', zeros(4), little(width - 1, 3), little(height - 1, 3)),
};

describe('picture headers', () => {
  for (const [name, header] of Object.entries(headers)) {
    it(`holds ${name} to the limit`, () => {
      expect(isPicture(header(1, 1))).to.equal(true);
      expect(() => checkPictureSize(header(4096, 4096))).not.to.throw();
      expect(thrownBy(() => checkPictureSize(header(4097, 1))).code).to.equal('maze-too-large');
      expect(thrownBy(() => checkPictureSize(header(1, 4097))).code).to.equal('maze-too-large');
    });
  }

  it('does not take text for a picture', () => {
    for (const text of ['', 'BMX track\n#S#\n#E#', 'GIFT shop']) {
      expect(isPicture(new TextEncoder().encode(text)), text).to.equal(false);
    }
  });

  it('names a header that is cut short', () => {
    for (const header of [headers.PNG(1, 1).subarray(0, 18), file('\xff\xd8\xff\xe0')]) {
      expect(thrownBy(() => checkPictureSize(header)).code).to.equal('bad-picture');
    }
  });
});
