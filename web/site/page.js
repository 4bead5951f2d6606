// The whole window: the stack of screens, with what lies over it.

/** @import { AppView, Layer, Palette, Send } from "./types.js" */
import { h, render } from "./dom.js";
import { drawnParts, drawnScreen } from "./drawn.js";
import { repaint } from "./layers.js";
import { listScreen, question } from "./list.js";
import { color } from "./paint.js";
import { keepWordsWhole } from "./words.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** What had the focus when each screen was last on top. @type {WeakMap<Element, HTMLElement>} */
const focused = new WeakMap();

/** The room for a screen. */
export function room() {
  const { clientWidth, clientHeight } = root.querySelector("main") ?? root;
  return { width: clientWidth, height: clientHeight };
}

/** @param {Palette} palette */
function setColors({ dark, ...colors }) {
  const { style } = document.documentElement;
  style.colorScheme = dark ? "dark" : "light";
  for (const [name, argb] of Object.entries(colors)) style.setProperty(`--${name.replaceAll("_", "-")}`, color(argb));
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color(colors.background));
}

/** @param {HTMLElement} screen */
function focus(screen) {
  const earlier = focused.get(screen);
  /** @type {HTMLElement | null} */
  const start = screen.querySelector(".scene") ?? screen.querySelector("h1");
  (earlier?.isConnected ? earlier : start)?.focus({ preventScroll: true });
}

/** @param {AppView} view @param {string | undefined} notice @param {Send} send */
export function show(view, notice, send) {
  const { trail, screen, dialog, warning, palette, language } = view;
  const { body } = screen;
  if (document.title !== screen.title) document.title = screen.title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  const drawn = drawnParts(body);
  const parts = "Rows" in body ? listScreen(view, body.Rows, send) : drawn && drawnScreen(drawn, room(), send);
  const on = { focusin: (/** @type {any} */ event) => focused.set(event.currentTarget, event.target) };
  const top = h("div", { key: screen.id, class: `screen ${drawn ? "drawn" : "list"}`, on, after: [Boolean(parts && !dialog), focus] }, parts || []);
  // Screens underneath stay in the page, out of sight, so that each keeps its scrolling.
  const below = trail.map((key) => h("div", { key, class: "screen covered", inert: true, frozen: true, on }));
  render(root, [
    warning && h("p", { class: "warning", role: "alert" }, warning),
    h("main", { after: [JSON.stringify(palette), () => setColors(palette)] }, below, top),
    notice && h("p", { class: "notice" }, notice),
    dialog && question(dialog, send),
  ]);
  for (const words of root.querySelectorAll(".list, dialog")) keepWordsWhole(words);
}

/** Shows the next frame of an animation on the top screen. @param {Layer[]} layers */
export const showFrame = (layers) => repaint(/** @type {HTMLCanvasElement} */ (root.querySelector(".screen:not(.covered) > canvas")), layers);
