// Starts the core, and carries events to it and its views and effects back.

/** @import { AppEvent, AppView, Update } from "./types.js" */
import { measure } from "./board.js";
import init, { Shell } from "./core.js";
import { loadAll } from "./data.js";
import { announce, perform } from "./effects.js";
import { setDepth, takeLink, watchHistory } from "./history.js";
import { configuration, watchInput, windowSize } from "./input.js";
import { show } from "./page.js";
import { Thinker } from "./thinker.js";

const NOTICE_MS = 4000;

/** @type {Shell} */
let shell;
/** @type {Thinker} */
let thinker;
/** @type {AppView} */
let view;
/** @type {string | undefined} */
let notice;
/** @type {AppEvent[]} */
const queue = [];
let cancelTick = () => {};

/** Showing a view can itself cause an event, which waits its turn. @param {AppEvent[]} events */
export function send(...events) {
  if (queue.push(...events) > events.length) return;
  try {
    for (; queue[0]; queue.shift()) handle(queue[0], queue.length === 1);
  } catch (error) {
    // The queue stays full, so nothing more reaches a core that may be half-way through an event.
    fail(error);
  }
}

/** The core has saved what the event changed before it answers. @param {AppEvent} event @param {boolean} isLast */
function handle(event, isLast) {
  /** @type {Update} */
  const update = JSON.parse(shell.handle(JSON.stringify(event), performance.now(), Date.now()));
  view = update.view;
  const guesses = "Board" in view.screen.body ? (view.screen.body.Board.board.layout?.unmeasured ?? []) : [];
  if (guesses.length > 0 && !(typeof event === "object" && "TextMeasured" in event)) {
    queue.splice(1, 0, { TextMeasured: { widths: guesses.map(measure) } });
  } else if (isLast) {
    show(view, notice, send);
    setDepth(view.trail.length + Number(view.dialog !== null));
    scheduleTick(view.wake_in_ms);
    thinker.catchUp();
  }
  for (const effect of update.effects) perform(effect, showCopied);
}

/** @param {number | null} ms */
function scheduleTick(ms) {
  cancelTick();
  if (ms === null) return;
  const tick = () => send("Tick");
  const id = ms === 0 ? requestAnimationFrame(tick) : window.setTimeout(tick, ms);
  cancelTick = () => (ms === 0 ? cancelAnimationFrame(id) : clearTimeout(id));
}

/** @param {string} [message] the id of one of the core's messages */
function notify(message) {
  const text = message && shell.text(message);
  if (text === notice) return;
  notice = text;
  if (text) announce(text);
  send("Tick");
}

function showCopied() {
  notify("web-copied");
  setTimeout(() => notice === shell.text("web-copied") && notify(), NOTICE_MS);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  document.getElementById("app")?.replaceChildren();
  document.getElementById("failure")?.removeAttribute("hidden");
}

function guardSavedGames() {
  // Another tab has saved: take up its state when this one is next used, unless that would lose ours.
  let stale = false;
  addEventListener("storage", ({ key }) => (stale ||= Shell.ownsKey(key ?? "")));
  const refresh = () => stale && !document.hidden && !view.warning && location.reload();
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("beforeunload", (event) => view.warning && event.preventDefault());
  // Some browsers would ask about this, so a visitor who has not installed the app is spared it.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist().catch(console.warn);
}

function prepareForOffline() {
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
  loadAll().catch(console.warn);
}

async function start() {
  // Compiled from bytes, because not every host gives WebAssembly the type that streaming demands.
  const module = await WebAssembly.compile(await (await fetch(new URL("core_bg.wasm", import.meta.url))).arrayBuffer());
  await init({ module_or_path: module });
  shell = new Shell(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  thinker = new Thinker(module, shell, () => send("WorkDone"), notify);
  send(configuration(), windowSize(), "Launched", ...takeLink(), document.hidden ? "Background" : "Foreground");
  watchInput(send);
  watchHistory(send);
  guardSavedGames();
  addEventListener("online", prepareForOffline);
  requestAnimationFrame(() => setTimeout(prepareForOffline));
}

start().catch(fail);
