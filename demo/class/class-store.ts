// The sheet outlives a reload in IndexedDB, since a class is too large for localStorage.
import type { Row } from 'puzzle-elements/classroom';

export interface Entry {
  row: Row;
  /** Is kept, so that the student can be marked again on other terms. */
  source?: string;
}

export interface Terms {
  seed: string;
  extras: boolean;
  assignment?: { name: string; json: string };
}

export interface Sheet {
  version: 1;
  terms: Terms;
  entries: Entry[];
  ignored: string[];
}

// Saved sheets are found by these names, so they stay.
const DATABASE = 'puzzle-elements';
const STORE = 'class';
const KEY = 'sheet';

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('It could not be opened.'));
  });
}

async function withStore(use: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
  const database = await openDatabase();
  const transaction = database.transaction(STORE, 'readwrite');
  const request = use(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error('It was aborted.'));
  }).finally(() => database.close());
}

// A browser may refuse storage altogether, or be out of it.

export async function loadSheet(): Promise<Sheet | undefined> {
  return (await withStore((store) => store.get(KEY)).catch(() => undefined)) as Sheet | undefined;
}

export function saveSheet(sheet: Sheet): Promise<boolean> {
  return withStore((store) => store.put(sheet, KEY)).then(
    () => true,
    () => false,
  );
}
