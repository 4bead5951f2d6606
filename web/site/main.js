// Starts the core, and carries events to it and its views and effects back.

/** @import { Answer, AppEvent, AppView, Stamped } from "./types.js" */
import init, { Shell } from "./core.js";
import { download } from "./download.js";
import { drawnParts, layersOf, measure } from "./drawn.js";
import { announce, perform, prepareSounds } from "./effects.js";
import { setDepth, takeLink, watchHistory } from "./history.js";
import { configuration, watchInput, windowSize } from "./input.js";
import { prepareForOffline } from "./offline.js";
import { show, showFrame } from "./page.js";
import { watchCanvases } from "./paint.js";
import { Files } from "./storage.js";
import { Thinker } from "./thinker.js";

const NOTICE_MS = 5000;

/** @type {Shell} */
let shell;
/** @type {Thinker} */
let thinker;
/** @type {AppView} */
let view;
/** The ids of the messages over the page: one that passes, and what the computer waits for. @type {{ passing?: string, waiting?: string }} */
const notices = {};
/** @type {(AppEvent | Stamped)[]} */
const queue = [];
let cancelTick = () => {};
let noticeTimer = 0;
let shownEdition = 0;
let isFetchingLanguage = false;
let hasPainted = false;
/** The page has all of the view, but perhaps for its drawings. */
let isShown = false;

/** Showing a view can itself cause an event, which waits its turn. @param {(AppEvent | Stamped)[]} events */
export function send(...events) {
  if (queue.push(...events) > events.length) return;
  try {
    for (let next; (next = queue[0]); queue.shift()) {
      handle(typeof next === "object" && "at" in next ? next : { event: next, at: performance.now() }, queue.length === 1);
    }
  } catch (error) {
    // The queue stays full, so nothing more reaches a core that may be half-way through an event.
    fail(error);
  }
}

/** The core has saved what the event changed before it answers. @param {Stamped} stamped @param {boolean} isLast */
function handle({ event, at }, isLast) {
  /** @type {Answer} */
  const update = JSON.parse(shell.handle(JSON.stringify(event), at, Date.now()));
  if ("view" in update) [view, isShown] = [update.view, false];
  const drawn = drawnParts(view.screen.body);
  const [layers, guesses] = drawn ? [layersOf(drawn), drawn.layout.unmeasured] : [[], []];
  if ("splices" in update) update.splices.forEach(([start, removed, added], index) => layers[index]?.[1].splice(start, removed, ...added));
  if (guesses.length > 0 && !(typeof event === "object" && "TextMeasured" in event)) {
    queue.splice(1, 0, { TextMeasured: { widths: guesses.map(measure) } });
  } else if (isLast) {
    const notice = notices.passing ?? notices.waiting;
    if (isShown) showFrame(layers);
    else show(view, notice && shell.text(notice), send);
    isShown = true;
    reportOnceDrawn(view.edition);
    setDepth(view.trail.length, view.dialog !== null);
    scheduleTick(view.wake_in_ms);
    thinker.catchUp();
    catchUpWithLanguage();
    catchUpWithTables();
  }
  for (const effect of update.effects) perform(effect, send, () => showInPassing("web-copied"));
}

const catchUpWithTables = () => hasPainted && prepareForOffline(shell.offlineTables(), showInPassing);

const missingLanguage = () => shell.missingLanguage([...navigator.languages]);

/** Only English is in the module. @param {string} tag */
async function fetchLanguage(tag) {
  shell.supplyLanguage(tag, await (await download(new URL(`words-${tag}.txt`, import.meta.url))).text());
}

/** A language that has just been chosen shows when it has come. If it does not, the next event tries again. */
function catchUpWithLanguage() {
  const tag = !isFetchingLanguage && missingLanguage();
  if (!tag) return;
  isFetchingLanguage = true;
  fetchLanguage(tag).finally(() => (isFetchingLanguage = false)).then(showAgain, console.warn);
}

/** @param {() => void} step */
const afterPainting = (step) => requestAnimationFrame(() => setTimeout(step));

/** @param {number} edition */
function reportOnceDrawn(edition) {
  if (edition !== shownEdition) afterPainting(() => send({ Drawn: { edition } }));
  shownEdition = edition;
}

/** @param {number | null} ms */
function scheduleTick(ms) {
  cancelTick();
  if (ms === null) return;
  const tick = () => send("Tick");
  const id = ms === 0 ? requestAnimationFrame(tick) : window.setTimeout(tick, ms);
  cancelTick = () => (ms === 0 ? cancelAnimationFrame(id) : clearTimeout(id));
}

/** @param {keyof typeof notices} kind @param {string} [message] the id of one of the core's messages */
function notify(kind, message) {
  if (message === notices[kind]) return;
  notices[kind] = message;
  if (message) announce(shell.text(message));
  showAgain();
}

function showAgain() {
  isShown = false;
  send("Tick");
}

/** @param {string} message */
function showInPassing(message) {
  notify("passing", message);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notify("passing"), NOTICE_MS);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  document.getElementById("app")?.replaceChildren();
  document.getElementById("failure")?.removeAttribute("hidden");
}

/** @param {Files} files */
function protectSavedGames(files) {
  // Another tab has saved: take that up when this one is next used, unless this one has something unsaved.
  const refresh = () => {
    if (!files.isStale || document.hidden || view.warning || queue.length > 0) return;
    files.isStale = false;
    shell.catchUpWithOtherTabs();
    send("Tick");
  };
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("beforeunload", (event) => view.warning && event.preventDefault());
}

async function start() {
  // Compiled from bytes, because not every host gives WebAssembly the type that streaming demands.
  const module = await WebAssembly.compile(await (await download(new URL("core_bg.wasm", import.meta.url))).arrayBuffer());
  await init({ module_or_path: module });
  const files = await Files.open();
  shell = new Shell(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, files, location.origin + location.pathname);
  const language = missingLanguage();
  if (language) await fetchLanguage(language);
  thinker = new Thinker(module, shell, () => send("WorkDone"), (message) => notify("waiting", message));
  send(configuration(), windowSize(), "Launched", ...takeLink(), document.hidden ? "Background" : "Foreground");
  watchInput(send);
  watchHistory(send);
  watchCanvases(showAgain);
  protectSavedGames(files);
  afterPainting(() => {
    hasPainted = true;
    catchUpWithTables();
  });
  afterPainting(prepareSounds);
}

start().catch(fail);
