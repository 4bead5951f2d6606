// Functions that are sent to the page as text, so each stands alone.

/** All that the top screen and what lies over it say, to the eye or to a screen reader. */
export function wording() {
  const elements = [...document.querySelectorAll("#app *")].filter((element) => !element.closest(".covered"));
  return elements
    .flatMap((element) => [
      element.getAttribute("aria-label"),
      element.getAttribute("aria-description"),
      element.childElementCount === 0 ? element.textContent : null,
      element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.value : null,
    ])
    .flatMap((text) => (text ? [text] : []));
}

/** Scrolls to a button with this label, or a spot with this name, and gives its middle. @param {string} name */
export function centreOf(name) {
  const layer = document.querySelector("dialog") ?? document.querySelector(".screen:not(.covered)");
  const found = [...(layer?.querySelectorAll("button:enabled") ?? [])].find((button) => {
    const texts = [button, ...button.querySelectorAll("b, span")].map((part) => part.textContent);
    return [...texts, button.getAttribute("aria-label"), button.getAttribute("data-name")].includes(name);
  });
  found?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Resolves once the app has told the core that its view is drawn. */
export function drawn() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Whether the app is stored for use with no network, and so many of its tables. */
export async function isStored(tables = 0) {
  const { scope } = await navigator.serviceWorker.ready;
  return Boolean(await caches.match(scope)) && (await (await caches.open(`${scope} data`)).keys()).length >= tables;
}

/** Leaves room in `localStorage` for only this many characters. @param {number} room */
export function fillStorage(room) {
  let filling = "";
  for (let size = 1 << 22; size > 0; ) {
    try {
      localStorage.setItem("other", filling + "x".repeat(size));
      filling += "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
  localStorage.setItem("other", filling.slice(room));
}

/** Each saved file's text by its name, once all have left the journal. @returns {Promise<Record<string, string> | undefined>} */
export async function savedFiles() {
  if (Object.keys(localStorage).some((key) => key.startsWith("baghchal/"))) return undefined;
  /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await answer(indexedDB.open("baghchal"))).transaction("files").objectStore("files");
  const [names, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
}

/** Runs before the app. */
export function refuseDatabase() {
  indexedDB.open = () => {
    throw new DOMException("refused", "SecurityError");
  };
}

/** Runs before the app. A timer of some seconds then rings only when `runLongTimers` says. */
export function holdLongTimers() {
  const [set, clear, held] = [setTimeout.bind(window), clearTimeout.bind(window), new Map()];
  let lastId = 0;
  Object.assign(window, {
    setTimeout: (/** @type {() => void} */ ring, ms = 0) => (ms < 2000 ? set(ring, ms) : (held.set(--lastId, ring), lastId)),
    clearTimeout: (/** @type {number} */ id) => held.delete(id) || clear(id),
  });
  addEventListener("run-long-timers", () => {
    for (const [id, ring] of [...held]) if (held.delete(id)) ring();
  });
}

export function runLongTimers() {
  dispatchEvent(new Event("run-long-timers"));
}

/** Runs before the app, and gives it the world of a scenario: seed 1, a stopped clock and work that can be held. */
export function rig() {
  const pause = setTimeout.bind(window);
  const state = {
    now: Number(sessionStorage.getItem("now")),
    holds: sessionStorage.getItem("holds") === "true",
    hidden: false,
    killed: false,
    thinking: false,
    travelling: false,
    /** @type {string[]} */
    heard: [],
    /** @type {(() => void) | undefined} */
    held: undefined,
    /** Resolves when nothing more will happen by itself. */
    async settle() {
      if (!state.holds) state.held?.();
      while (state.thinking || state.travelling) await new Promise((resolve) => pause(resolve, 5));
    },
    /** @param {import("../site/types.js").AppEvent} event */
    async send(event) {
      (await import(document.scripts.namedItem("main")?.src ?? "")).send(event);
    },
    kill() {
      state.killed = true;
      sessionStorage.setItem("now", String(state.now));
      sessionStorage.setItem("holds", String(state.holds));
    },
  };

  Date.now = performance.now = () => state.now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => state.now });
  Object.assign(window, { rig: state, setTimeout: () => 0, requestAnimationFrame: () => 0 });
  Object.assign(crypto, { getRandomValues: () => [1] });
  Object.defineProperty(document, "hidden", { get: () => state.hidden });
  addEventListener("visibilitychange", (event) => state.killed && event.stopImmediatePropagation(), true);

  // A scenario starts at home, and taps with no time in between.
  const { stringify } = JSON;
  JSON.stringify = (/** @type {any} */ value) => stringify(["Launched", "PointerDown"].includes(value) ? "Tick" : value);

  let jobs = 0;
  window.Worker = class extends Worker {
    /** @param {unknown} job */
    postMessage(job) {
      state.held = () => {
        Object.assign(state, { held: undefined, thinking: true });
        // The page hears an answer first, and may have begun the next job by now.
        const number = ++jobs;
        this.addEventListener("message", ({ data }) => (state.thinking = number < jobs || Boolean(data.missing)), { once: true });
        super.postMessage(job);
      };
      if (!state.holds) state.held();
    }
  };

  const go = history.go.bind(history);
  history.go = (steps) => {
    state.travelling = true;
    go(steps);
  };
  addEventListener("popstate", () => (state.travelling = false));

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof Element && target.matches(".speech")) state.heard.push(addedNodes[0]?.textContent ?? "");
    }
  }).observe(document, { childList: true, subtree: true });
  return state;
}

/** The words of the top screen that stand on two lines. */
export function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.querySelector(".list") ?? document, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of (texts.currentNode.textContent ?? "").matchAll(/[\p{L}\p{M}]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}
