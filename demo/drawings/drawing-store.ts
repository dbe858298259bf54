// In IndexedDB, a large maze takes no room from the editor's draft, which is in localStorage.

export interface Drawing {
  readonly id: string;
  /** As the `maze` attribute takes it. */
  readonly text: string;
  readonly width: number;
  readonly height: number;
  /** When it was last changed, in milliseconds since 1970. */
  readonly time: number;
}

// Saved drawings are found by these names, so they stay.
const DATABASE = 'puzzle-elements:drawings';
const STORE = 'drawings';

/** It stays open, so that a write starts at once and is not cut off by a reload. */
const opening = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error ?? new Error('It could not be opened.'));
}).catch(() => undefined);

/** Gives `undefined` where the browser refuses storage, or is out of it. */
async function transact<Result>(
  use: (store: IDBObjectStore) => Result,
): Promise<Result | undefined> {
  const database = await opening;
  if (!database) return undefined;
  return new Promise<Result | undefined>((resolve) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const result = use(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => resolve(undefined);
  }).catch(() => undefined);
}

export async function loadDrawings(): Promise<Drawing[]> {
  const request = await transact((store) => store.getAll() as IDBRequest<Drawing[]>);
  return request?.result ?? [];
}

/** Does both or neither, and tells which. */
export async function changeDrawings(
  added: readonly Drawing[],
  removed: readonly Drawing[],
): Promise<boolean> {
  const isDone = await transact((store) => {
    for (const { id } of removed) store.delete(id);
    for (const drawing of added) store.put(drawing);
    return true;
  });
  return isDone ?? false;
}
