// Links that people have shared hold these names, so they keep their meaning for good.

const VERSION = '1';

const values = new URLSearchParams(location.hash.slice(1));

export function readAddress(name: string): string | undefined {
  return values.get(name) ?? undefined;
}

/** Keeps values in the part after `#`, which no server sees and so none refuses for its length. */
export function writeAddress(changes: Record<string, string | undefined>): void {
  values.set('v', VERSION);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) values.delete(name);
    else values.set(name, value);
  }
  const hash = `#${values.toString()}`;
  if (hash !== location.hash) history.replaceState(null, '', hash);
}

// A link pasted over this page's own address changes only the hash.
addEventListener('hashchange', () => location.reload());
