import { t } from '../language.js';
import { games, whenNear } from '../page.js';

/** The editor is larger than all three games, so it is fetched only when it nears the screen. */
export function startEditor(): void {
  const editor = games.maze.querySelector('solution-editor');
  if (!editor) return;
  const useTextBox = () => {
    const box = { slot: 'solution', ariaLabel: t('editor') };
    editor.replaceWith(Object.assign(document.createElement('textarea'), box));
  };
  whenNear(editor, () => void import('puzzle-elements/solution-editor').catch(useTextBox));
}
