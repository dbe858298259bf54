// Saved drafts are found by this name, so it stays. The value is the source, as plain text.
const KEY = 'puzzle-elements:draft';

// A browser may refuse storage altogether, or be out of it.

export function loadDraft(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(source: string): boolean {
  try {
    localStorage.setItem(KEY, source);
    return true;
  } catch {
    return false;
  }
}
