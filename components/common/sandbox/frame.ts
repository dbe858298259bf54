import { setPatientTimer } from './patient-timer.js';
import { FRAME_POLICY, unavailableError } from './policy.js';
import relayScript from './relay.js?inline';

/** A frame whose script is forbidden loads and then says nothing. */
const SILENCE_MS = 2000;

/** A worker's first word is `started`, or else `unavailable`. The rest is its language's own. */
export interface WorkerMessage {
  readonly type: string;
}

/** Starts a worker and returns the function that ends it. */
export type StartWorker = (
  request: unknown,
  onMessage: (message: WorkerMessage) => void,
) => () => void;

/**
 * Opens a frame with no origin, network or storage, in which workers of `script` can be started. It
 * closes when `signal` aborts.
 */
export function openFrame(signal: AbortSignal, script: string): Promise<StartWorker> {
  const frame = document.createElement('iframe');
  const startWorker: StartWorker = (request, onMessage) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<WorkerMessage>) => onMessage(data);
    frame.contentWindow?.postMessage({ script, request }, '*', [port2]);
    return () => {
      port1.postMessage('stop');
      port1.close();
    };
  };

  return new Promise((resolve, reject) => {
    let cancelSilence: (() => void) | undefined;
    let isReady = false;
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      cancelSilence?.();
      frame.remove();
      reject(signal.reason as Error);
    });
    const giveUp = () => reject(unavailableError());
    const onReady = ({ source }: MessageEvent) => {
      if (source !== frame.contentWindow) return;
      isReady = true;
      cancelSilence?.();
      resolve(startWorker);
    };
    addEventListener('message', onReady, { signal });
    frame.addEventListener(
      'load',
      () => (cancelSilence = isReady ? undefined : setPatientTimer(giveUp, SILENCE_MS)),
      { signal },
    );
    frame.style.display = 'none';
    frame.sandbox.add('allow-scripts');
    try {
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${relayScript}</script>`;
      // Outside the element, which may be detached, and whose every move would reload the frame.
      document.documentElement.append(frame);
    } catch {
      giveUp();
    }
  });
}
