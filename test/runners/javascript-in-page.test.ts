import { expect } from '@open-wc/testing';
import { withJavascriptInPage } from '../../components/runners/javascript/in-page.js';

const run = (source, timeLimit = 15_000) =>
  withJavascriptInPage(source, { timeLimit, signal: new AbortController().signal }, (program) =>
    program.run({ input: '3\n4\n', share: 1 }),
  );

describe('a whole JavaScript program in a page', () => {
  it('reads with prompt, and its pauses take no time', async () => {
    const source = `const sum = Number(prompt('A?')) + Number(prompt('B?'));
      setTimeout(() => console.log(sum, prompt()), 3_600_000);`;
    const { ending, output } = await run(source);
    expect([ending, output]).to.eql(['exited', '7 null\n']);
  });

  it('keeps what was printed before an error, and names its line', async () => {
    const { ending, output, problem } = await run('console.log(1);\nnull.x;');
    expect([ending, output, problem.params.line]).to.eql(['crashed', '1\n', 2]);
  });

  it('is stopped in an endless loop', async () => {
    expect((await run('while (true);', 100)).ending).to.equal('timeout');
  });
});
