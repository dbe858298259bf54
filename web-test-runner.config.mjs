import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromiumFlags, findChromium } from './scripts/lib/browsers.mjs';
import { INLINE_SUFFIX, inlineModule } from './scripts/lib/inline-plugin.mjs';

const inlineScripts = {
  name: 'inline-scripts',
  resolveImport: ({ source }) => (source.endsWith(INLINE_SUFFIX) ? source : undefined),
  async serve({ url }) {
    if (!url.endsWith(INLINE_SUFFIX)) return undefined;
    return (await inlineModule(`.${url.replace(INLINE_SUFFIX, '.ts')}`)).contents;
  },
};

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: { exportConditions: ['production'] },
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findChromium(), args: chromiumFlags } }),
  ],
  plugins: [
    inlineScripts,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
  ],
  testFramework: { config: { timeout: 20_000 } },
};
