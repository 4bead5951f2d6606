// What the system and the keyboard report, as the core's events.

/** @import { AppEvent, BoardKey, Send } from "./types.js" */
import { room } from "./page.js";

/** @type {Record<string, BoardKey | undefined>} */
const BOARD_KEYS = { ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", Enter: "Select", " ": "Select", Escape: "Cancel" };
const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A browser does not tell of a screen reader, but nothing else can press a spot. */
let screenReader = false;

/** @returns {AppEvent} */
export const configuration = () => ({
  Configure: {
    languages: navigator.languages,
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
function meaning({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.matches("input, textarea")) return;
  const [boardKey, inDialog] = [BOARD_KEYS[key], target.closest("dialog") !== null];
  if (!boardKey) return key.length === 1 ? { Shortcut: { key } } : undefined;
  if (inDialog || (boardKey === "Select" && target.matches("button"))) return;
  /** @type {HTMLElement | null} */
  const scene = document.querySelector(".board .scene");
  scene?.focus();
  return scene ? { Key: { key: boardKey } } : boardKey === "Cancel" ? "Back" : undefined;
}

/** @param {Send} send */
export function watchInput(send) {
  const configure = () => send(configuration());
  for (const setting of [dark, reducedMotion]) setting.addEventListener("change", configure);
  addEventListener("languagechange", configure);
  new ResizeObserver(() => send(windowSize())).observe(/** @type {Element} */ (document.querySelector("main")));
  document.addEventListener("visibilitychange", () => {
    configure();
    send(document.hidden ? "Background" : "Foreground");
  });
  addEventListener("keydown", (event) => {
    const meant = meaning(event);
    if (meant && !(typeof meant === "object" && "Shortcut" in meant)) event.preventDefault();
    if (meant) send(meant);
  });
  // A screen reader's press comes with a pointer too, but one that has no size or no id.
  addEventListener("pointerdown", ({ width, pointerId }) => width > 0 && pointerId >= 0 && send("PointerDown"), true);
  addEventListener("click", ({ target }) => {
    if (screenReader || !(target instanceof Element && target.matches(".spot"))) return;
    screenReader = true;
    configure();
  }, true);
}
