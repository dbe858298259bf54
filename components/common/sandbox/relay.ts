// The script of the sandboxed frame. For each request it starts a worker, passes on what the
// worker reports, and ends it at the first word from the page. Pages allow it by its hash, so a
// change to it makes them change their policies.

addEventListener('message', (event: MessageEvent<{ script: string; request: unknown }>) => {
  if (event.source !== parent) return;
  const [port] = event.ports;
  const fail = () => port.postMessage({ type: 'unavailable' });
  try {
    const script = new Blob([event.data.script], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => port.postMessage(data);
    worker.onerror = fail;
    port.onmessage = () => worker.terminate();
    worker.postMessage(event.data.request);
  } catch {
    fail();
  }
});

parent.postMessage('ready', '*');
