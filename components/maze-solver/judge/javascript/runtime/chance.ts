const UUID_FORM = 'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx';

/** Has all chance come from `draw`, which gives 32 bits, so that the same code gives the same run. */
export function takeChanceFrom(draw: () => number): void {
  Math.random = () => (draw() >>> 0) / 2 ** 32;
  Object.assign((globalThis as unknown as { crypto: object }).crypto, {
    getRandomValues(array: ArrayBufferView) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (let index = 0; index < bytes.length; index++) bytes[index] = draw();
      return array;
    },
    randomUUID: () => UUID_FORM.replaceAll('x', () => (draw() & 15).toString(16)),
  });
}
