import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port chosen by the system, so that runs side by side do not ask for the same one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
