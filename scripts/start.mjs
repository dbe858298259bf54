import { context } from 'esbuild';
import { buildBundle, BUNDLE_NAMES } from './lib/bundles.mjs';
import { copyDownloads, DEMO_FOLDER, demoOptions } from './lib/demo.mjs';

const HOST = '127.0.0.1';

async function buildDownloads() {
  await Promise.all(BUNDLE_NAMES.map(buildBundle));
  await copyDownloads();
}

/** The bundles take seconds, so they follow a change of source without holding up the page. */
function downloadsPlugin() {
  let builds = 0;
  let queue = Promise.resolve();
  return {
    name: 'downloads',
    setup(bundler) {
      bundler.onEnd(({ errors }) => {
        if (builds++ && !errors.length) queue = queue.then(buildDownloads).catch(console.error);
      });
    },
  };
}

await buildDownloads();
const watcher = await context({
  ...demoOptions,
  plugins: [...demoOptions.plugins, downloadsPlugin()],
});
await watcher.watch();

// Serving through the watching context would rebuild on every request.
const server = await context({});
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
try {
  const served = await server.serve({ servedir: DEMO_FOLDER, host: HOST, port });
  console.log(`The demo is at http://${HOST}:${served.port}/`);
} catch (error) {
  console.error(`Could not serve the demo: ${error.message}\nSet PORT to a free port.`);
  process.exit(1);
}
