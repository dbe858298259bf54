import { expect } from 'chai';

/** The `PuzzleError` that `action` throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    expect(error.name, error.stack).to.equal('PuzzleError');
    return error;
  }
  return expect.fail('Nothing was thrown.');
}

/** The `PuzzleError` with which `promise` rejects. */
export async function rejectionOf(promise) {
  const error = await promise.then(
    () => expect.fail('The promise resolved.'),
    (reason) => reason,
  );
  expect(error.name, error.stack).to.equal('PuzzleError');
  return error;
}
