// What the system and the keyboard report, as the core's events.

/** @import { AppEvent, BoardKey, Send } from "./types.js" */
import { room } from "./page.js";
import { isEchoOfFinger, watchPointers } from "./pointer.js";

/** @type {Record<string, BoardKey | undefined>} */
const BOARD_KEYS = { ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", Enter: "Select", " ": "Select" };
/** What a US keyboard has on the keys that are not named for a letter, without Shift and with it. @type {Record<string, string | undefined>} */
const US_SIGNS = { Comma: ",<", Period: ".>" };
/** The code of a key that an input method has taken. Safari gives no other sign of the Enter that ends a composition. */
const COMPOSING = 229;
const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A browser does not tell of a screen reader, but nothing else can press a spot. */
let screenReader = false;

/** @returns {AppEvent} */
export const configuration = () => ({
  Configure: {
    languages: [...navigator.languages],
    dark: dark.matches,
    reduced_motion: reducedMotion.matches,
    screen_reader: screenReader,
    utc_offset_minutes: -new Date().getTimezoneOffset(),
  },
});

/** @returns {AppEvent} */
export const windowSize = () => ({
  WindowResized: { ...room(), text_scale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 },
});

/** @param {KeyboardEvent} event @returns {AppEvent | undefined} */
function meaning({ key, code, keyCode, target, ctrlKey, metaKey, altKey, shiftKey, repeat, isComposing }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  if (target.matches("input, textarea")) {
    return key === "Enter" && target.matches("input") && !isComposing && keyCode !== COMPOSING ? "Submit" : undefined;
  }
  // A dialog closes itself. Held down, Escape would close every screen.
  if (key === "Escape") return target.closest("dialog") || repeat ? undefined : "Escape";
  const boardKey = BOARD_KEYS[key];
  if (!boardKey) {
    const on_us_layout = /^Key(.)$/.exec(code)?.[1] ?? US_SIGNS[code]?.[Number(shiftKey)] ?? "";
    return on_us_layout || key.length === 1 ? { Keystroke: { typed: key, on_us_layout } } : undefined;
  }
  if (target.closest("dialog") || (boardKey === "Select" && target.matches("button"))) return;
  /** @type {HTMLElement | null} */
  const scene = document.querySelector(".drawn .scene");
  scene?.focus();
  return scene ? { Key: { key: boardKey } } : undefined;
}

/** @param {Send} send */
export function watchInput(send) {
  const configure = () => send(configuration());
  for (const setting of [dark, reducedMotion]) setting.addEventListener("change", configure);
  addEventListener("languagechange", configure);
  new ResizeObserver(() => send(windowSize())).observe(/** @type {Element} */ (document.querySelector("main")));
  document.addEventListener("visibilitychange", () => {
    // The player may have been in the phone's settings, where the size of text changes with no event.
    send(configuration(), windowSize(), document.hidden ? "Background" : "Foreground");
  });
  addEventListener("keydown", (event) => {
    const meant = meaning(event);
    if (meant && !(typeof meant === "object" && "Keystroke" in meant)) event.preventDefault();
    if (meant) send(meant);
  });
  watchPointers((at) => send({ event: "PointerDown", at }));
  addEventListener("click", (click) => {
    if (!(click.target instanceof Element && click.target.matches(".spot"))) return;
    if (isEchoOfFinger(click)) return click.stopPropagation();
    if (screenReader) return;
    screenReader = true;
    configure();
  }, true);
}
