import { errorsFrom } from '../../common/engine/errors.js';

export const sandboxMessages = {
  'sandbox-unavailable':
    'Solutions cannot run here. The page’s Content-Security-Policy must allow {directives}, and not require Trusted Types.',
};

export const DIRECTIVES = "script-src 'unsafe-inline' blob:; worker-src blob:";

export const unavailableError = () =>
  errorsFrom(sandboxMessages)('sandbox-unavailable', { directives: DIRECTIVES });
