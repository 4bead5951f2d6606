// Keeps the saved files in IndexedDB, which has room and is the store that a browser can promise to keep.
//
// A page cannot write to it without waiting, and a move must be stored before it is shown. So each write goes first
// to a journal in `localStorage`, and leaves that once the database has it. Reads come from a copy in memory. What a
// release without the database saved is such a journal already.

/** Other sites may share the origin. */
const PREFIX = "baghchal/";
/** In the journal, for a file that has been deleted. */
const DELETED = "\u0001";
/** Set once a file has left the journal. */
const HAS_DATABASE = "baghchal-database";
const STORE = "files";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** Opens the database for each use, since Safari drops a connection that waits. @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<void>} work */
async function inTransaction(mode, work) {
  const opening = indexedDB.open("baghchal");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await answer(opening);
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  database.close();
  const end = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  await Promise.all([work(transaction.objectStore(STORE)), end]);
}

/** Where the browser refuses storage, it is empty. @returns {[name: string, text: string][]} */
function journal() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : []));
  } catch {
    return [];
  }
}

export class Files {
  /** @type {Map<string, string>} */
  #texts = new Map();
  #hasDatabase = true;
  #isMoving = false;
  #hasMoreToMove = false;
  /** Another tab has saved since this was last cleared. */
  isStale = false;

  static async open() {
    const files = new Files();
    addEventListener("storage", ({ key, newValue }) => {
      // With a database, an item leaves the journal only by moving there.
      if (!key?.startsWith(PREFIX) || (newValue === null && files.#hasDatabase)) return;
      files.#note(key.slice(PREFIX.length), newValue ?? DELETED);
      files.isStale = true;
    });
    // A page that was put to sleep has missed those.
    addEventListener("pageshow", ({ persisted }) => persisted && files.#load().then(() => dispatchEvent(new Event("focus"))));
    await files.#load();
    files.isStale = false;
    files.#move();
    return files;
  }

  async #load() {
    /** @param {[string, string][]} stored */
    const take = (stored) => {
      [this.#texts, this.isStale] = [new Map(stored), true];
      for (const [name, text] of journal()) this.#note(name, text);
    };
    try {
      await inTransaction("readonly", async (store) => {
        const [names, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
        // Within the transaction, so that no other tab moves a file between the two readings.
        take(names.map((name, index) => [String(name), texts[index]]));
      });
    } catch (error) {
      // To go on without the files that are there would be to start afresh over them.
      if (await Promise.resolve().then(() => localStorage.getItem(HAS_DATABASE)).catch(() => null)) throw error;
      this.#hasDatabase = false;
      take([]);
    }
  }

  /** @param {string} name @param {string} text */
  #note(name, text) {
    if (text === DELETED) this.#texts.delete(name);
    else this.#texts.set(name, text);
  }

  /** What fails to move stays in the journal, and is tried again after the next write. */
  async #move() {
    this.#hasMoreToMove = this.#hasDatabase;
    if (this.#isMoving) return;
    for (this.#isMoving = true; this.#hasMoreToMove; ) {
      this.#hasMoreToMove = false;
      await moveJournal().catch(console.warn);
    }
    this.#isMoving = false;
  }

  /** @param {string} name */
  read(name) {
    return this.#texts.get(name);
  }

  /** The rest of each name that begins with `start`. @param {string} start */
  namesAfter(start) {
    return [...this.#texts.keys()].filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    this.#move();
    if (text === DELETED && !this.#hasDatabase) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    this.#note(name, text);
  }

  /** @param {string} name */
  remove(name) {
    this.write(name, DELETED);
  }
}

async function moveJournal() {
  /** @type {[string, string][]} */
  let moved = [];
  await inTransaction("readwrite", async (store) => {
    // Once this is answered the store is ours, and what the journal then has is newer than all that is in it.
    await answer(store.count(""));
    moved = journal();
    for (const [name, text] of moved) {
      if (text === DELETED) store.delete(name);
      else store.put(text, name);
    }
  });
  for (const [name, text] of moved) if (localStorage.getItem(PREFIX + name) === text) localStorage.removeItem(PREFIX + name);
  if (moved.length > 0) localStorage.setItem(HAS_DATABASE, "1");
}
