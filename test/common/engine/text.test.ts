import { expect } from '@open-wc/testing';
import { MEGABYTE, readText } from '../../../components/common/engine/text.js';

describe('readText', () => {
  it('reads bytes from another frame', () => {
    const read = (source) => readText(source, MEGABYTE);
    const frame = document.body.appendChild(document.createElement('iframe'));
    const foreign = frame.contentWindow.Uint8Array.of(104, 105);
    expect([read(foreign), read(foreign.buffer)]).to.eql(['hi', 'hi']);
    frame.remove();
  });
});
