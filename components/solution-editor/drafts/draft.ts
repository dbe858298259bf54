// Saved drafts are found by this key, so it stays. The value is the source, as plain text.
const DRAFT_KEY = 'puzzle-elements:draft';
const EARLIER_KEY = 'puzzle-elements:earlier';
const MOST_EARLIER = 30;

/** Code that something else took the place of. */
export interface Version {
  readonly text: string;
  /** When that was, in milliseconds since 1970. */
  readonly time: number;
}

// A browser may refuse storage altogether, or be out of it.

function load(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function versionsIn(json = '[]'): Version[] {
  try {
    return (JSON.parse(json) as Partial<Version>[]).filter(
      (each): each is Version => typeof each.text === 'string' && Number.isFinite(each.time),
    );
  } catch {
    return [];
  }
}

/** A student's code under one name, and its earlier versions. Other tabs may be changing both. */
export class Draft {
  /** Absent until something has been written. */
  text?: string;
  /** Newest first. */
  earlier: Version[];

  readonly #key: string;
  readonly #earlierKey: string;
  /** What this tab last knew to be stored. */
  #stored?: string;
  #isEarlierStored = true;
  /** Whether the text was written in this tab. */
  #isOwn = false;

  constructor(readonly name?: string) {
    const suffix = name === undefined ? '' : `:${name}`;
    this.#key = DRAFT_KEY + suffix;
    this.#earlierKey = EARLIER_KEY + suffix;
    this.text = this.#stored = load(this.#key);
    this.earlier = versionsIn(load(this.#earlierKey));
  }

  /** Whether all of it would come back after a reload. */
  get isSafe(): boolean {
    return this.text === this.#stored && this.#isEarlierStored;
  }

  /** What another tab has stored meanwhile is set aside, and not overwritten. */
  write(text: string): void {
    const stored = load(this.#key);
    if (stored !== undefined && stored !== this.#stored && stored !== text) this.setAside(stored);
    this.text = text;
    this.#isOwn = true;
    // With no room for what was set aside, the stored draft may be the only copy of it.
    const mayStore = this.#isEarlierStored || this.#storeEarlier();
    this.#stored = mayStore && store(this.#key, text) ? text : stored;
  }

  setAside(text: string): void {
    if (!text.trim()) return;
    this.#loadEarlier();
    const others = this.earlier.filter((version) => version.text !== text);
    this.earlier = [{ text, time: Date.now() }, ...others].slice(0, MOST_EARLIER);
    this.#storeEarlier();
  }

  /** Takes up what another tab has stored, so that typing here goes on from there. */
  catchUp(): void {
    this.#loadEarlier();
    const stored = load(this.#key);
    if (stored === this.#stored) return;
    this.#stored = stored;
    // Storage that was cleared takes nothing out of the editor.
    if (stored === undefined) return;
    // The other tab may have written without having seen this.
    if (this.#isOwn && this.text && this.text !== stored) this.setAside(this.text);
    this.text = stored;
    this.#isOwn = false;
  }

  #loadEarlier(): void {
    if (this.#isEarlierStored) this.earlier = versionsIn(load(this.#earlierKey));
  }

  #storeEarlier(): boolean {
    return (this.#isEarlierStored = store(this.#earlierKey, JSON.stringify(this.earlier)));
  }
}
