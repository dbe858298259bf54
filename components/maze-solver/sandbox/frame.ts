import { errorsFrom } from '../../common/engine/errors.js';
import type { Assignment, Report } from './protocol.js';
import relayScript from './relay.js?inline';
import workerScript from './worker/main.js?inline';

export const sandboxMessages = {
  'sandbox-unavailable':
    'Solutions cannot run here. The page’s Content-Security-Policy must allow {directives}, and not require Trusted Types.',
};

const DIRECTIVES = "script-src 'unsafe-inline' blob:; worker-src blob:";
/** A frame whose script is forbidden loads and then says nothing. */
const SILENCE_MS = 2000;

export const unavailableError = () =>
  errorsFrom(sandboxMessages)('sandbox-unavailable', { directives: DIRECTIVES });

/** Starts a worker and returns the function that ends it. */
export type StartWorker = (
  assignment: Assignment,
  onReport: (report: Report) => void,
) => () => void;

/**
 * Opens a frame with no origin, network or storage, in which workers can be started. It closes
 * when `signal` aborts.
 */
export function openFrame(signal: AbortSignal): Promise<StartWorker> {
  const frame = document.createElement('iframe');
  const startWorker: StartWorker = (assignment, onReport) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    frame.contentWindow?.postMessage({ script: workerScript, assignment }, '*', [port2]);
    return () => {
      port1.postMessage('stop');
      port1.close();
    };
  };

  return new Promise((resolve, reject) => {
    let silence: number | undefined;
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      clearTimeout(silence);
      frame.remove();
      reject(signal.reason as Error);
    });
    const giveUp = () => reject(unavailableError());
    const onMessage = ({ source }: MessageEvent) => {
      if (source === frame.contentWindow) resolve(startWorker);
    };
    addEventListener('message', onMessage, { signal });
    frame.addEventListener('load', () => (silence = setTimeout(giveUp, SILENCE_MS)), { signal });
    frame.style.display = 'none';
    frame.sandbox.add('allow-scripts');
    try {
      const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${DIRECTIVES}">`;
      frame.srcdoc = `${policy}<script>${relayScript}</script>`;
      // Outside the element, which may be detached, and whose every move would reload the frame.
      document.documentElement.append(frame);
    } catch {
      giveUp();
    }
  });
}
