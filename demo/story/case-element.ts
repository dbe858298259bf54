import type { GameName } from '../settings/fields.js';
import { DemoElement } from '../site/demo-element.js';
import { byId } from '../site/page.js';
import type { Case } from './case.js';

/** A part of the page that shows something of the case. */
export abstract class CaseElement extends DemoElement {
  constructor(protected readonly story: Case) {
    super();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.renderOn(this.story);
  }

  protected goTo(name: GameName): void {
    this.story.moveOn();
    const chapter = byId(`${name}Chapter`);
    chapter.focus({ preventScroll: true });
    chapter.scrollIntoView();
  }
}
