import { errorsFrom } from './engine/errors.js';

/** These reach callers as rejections and are never shown, so they are in English alone. */
export const elementError = errorsFrom({
  aborted: 'Stopped by a newer request, a change of input or the removal of the element.',
  'not-ready': 'The element is still loading.',
});
