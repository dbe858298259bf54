import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { address, PAGES, type Page } from './address.js';
import { DemoElement } from './demo-element.js';
import { isPersian, switchLanguage, t } from './language.js';
import { switchTheme } from './theme.js';

function renderLink(page: Page) {
  return html`<a
    href=${address.linkTo(page)}
    aria-current=${page === address.page ? 'page' : 'false'}
    >${t(`page-${page}`)}</a
  >`;
}

/** The site's navigation. On a narrow screen the links are a menu. */
@customElement('site-header')
export class SiteHeader extends DemoElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.renderOn(address);
    // After Back, the other pages may have been left in another state.
    this.renderOn(window, 'pageshow');
  }

  protected override render() {
    return html`<header class="column">
      <span class="brand">
        <img src="icon.svg" alt="" width="28" height="28" /><b>Puzzle Elements</b>
      </span>
      <button class="quiet menu" popovertarget="pages">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" stroke="currentColor" stroke-width="2" />
        </svg>
        ${t('menu')}
      </button>
      <nav id="pages" aria-label=${t('menu')} popover>${PAGES.map(renderLink)}</nav>
      <button
        id="languageButton"
        class="quiet"
        lang=${isPersian() ? 'en' : 'fa'}
        @click=${switchLanguage}
      >
        ${isPersian() ? 'English' : 'فارسی'}
      </button>
      <button id="themeButton" class="quiet" aria-label=${t('theme')} @click=${switchTheme}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="8" fill="none" stroke="currentColor" stroke-width="2" />
          <path d="M12 4a8 8 0 010 16z" fill="currentColor" />
        </svg>
      </button>
    </header>`;
  }
}
