import type { Language } from '../language.js';

export const webPage: Language = {
  name: 'web-page',
  title: 'HTML',
  extensions: ['html', 'htm'],
  entryPoint: /<(script|body)\b/i,
  ways: ['page'],
  async start(executors) {
    const browsers = await executors.browsers();
    return {
      open: (handIn, limits, use) => browsers.withPage(handIn, limits, (page) => use({ page })),
    };
  },
};
