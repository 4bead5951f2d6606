// A screen that the core has laid out, with a board or without.

/** @import { BoardScene, Layer, ScreenBody, ScreenLayout, Frame, PlacedText, Scroller, Send, TextWidth, Tile, TouchPhase } from "./types.js" */
import { h } from "./dom.js";
import { drawings } from "./layers.js";
import { presses } from "./list.js";
import { color, font, icon } from "./paint.js";
import { isFinger } from "./pointer.js";

const CORNER = { x: 0, y: 0 };
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {Frame} frame */
const place = ({ x, y, width, height }) => `left:${x}px;top:${y}px;width:${width}px;height:${height}px;`;

/** @param {TextWidth} guess */
export function measure({ text, face }) {
  ruler.font = font(face, "100px");
  return { text, face, ems: ruler.measureText(text).width / 100 };
}

/** @param {PlacedText} placed */
function words({ text, frame, face, size, line_height, centred, ...placed }) {
  const lettering = `font:${font(face, `${size}px/${line_height}`)};color:${color(placed.color)};`;
  const style = `${place(frame)}${lettering}text-align:${centred ? "center" : "left"}`;
  /** @param {HTMLElement} element */
  const shrinkToFit = (element) => {
    element.style.cssText = style;
    const overflows = () => element.scrollHeight > frame.height + size / 2 || element.scrollWidth > frame.width + 1;
    for (let fitted = size; fitted > size / 2 && overflows(); ) element.style.fontSize = `${(fitted *= 0.95)}px`;
  };
  return h("span", { class: `words ${face}`, "aria-hidden": true, after: [style + text, shrinkToFit] }, text);
}

/** @param {Tile} tile @param {Send} send */
function tileOf({ id, frame, ground, radius, label, detail, action, ...tile }, send) {
  const props = {
    key: id,
    class: `tile${tile.upside_down ? " turned" : ""}`,
    style: `${place(frame)}background-color:${color(ground)};border-radius:${radius}px`,
  };
  const picture = tile.icon && icon(tile.icon.picture, `${place(tile.icon.frame)}color:${color(tile.icon.color)}`);
  const parts = [picture, ...tile.texts.map(words), h("span", { class: "spoken" }, label)];
  const isTitle = tile.role === "Title";
  if (action === null) return h(isTitle ? "h1" : "p", { ...props, tabindex: isTitle && -1 }, parts);
  const choosing = tile.role === "Choice" ? { role: "radio", "aria-checked": String(tile.selected) } : { "aria-current": tile.selected };
  const state = { disabled: !tile.enabled, "aria-description": detail, title: tile.texts.length === 0 && label };
  return h("button", { ...presses(action, send), ...props, ...choosing, ...state }, parts);
}

/** @param {Scroller} scroller @param {Send} send */
function scroller({ frame, backdrop, tiles, scroll_x, scroll_y, ...size }, send) {
  const parts = [drawings(size, [[CORNER, backdrop]]), ...tiles.map((tile) => tileOf(tile, send))];
  /** @param {HTMLElement} element */
  const scroll = (element) => element.scrollTo(scroll_x, scroll_y);
  return h("div", { key: "scroller", class: "scroller", style: place(frame), after: [`${scroll_x} ${scroll_y}`, scroll] }, parts);
}

/** Its spots are for screen readers, which find them by touch too. A finger on one counts for the scene. @param {BoardScene} scene @param {Frame} frame @param {Send} send */
function touchable({ label, spots }, frame, send) {
  /** @type {(phase: TouchPhase) => (event: PointerEvent & { currentTarget: HTMLElement }) => void} */
  const forward = (phase) => (event) => {
    const { currentTarget, pointerId, clientX, clientY, button, buttons, timeStamp } = event;
    if (!isFinger(event) || button > 0 || (phase === "Move" && buttons === 0)) return;
    if (phase === "Down") {
      currentTarget.setPointerCapture(pointerId);
      currentTarget.focus({ preventScroll: true });
    }
    const { left, top } = currentTarget.getBoundingClientRect();
    send({ event: { Touch: { phase, finger: pointerId | 0, x: clientX - left, y: clientY - top } }, at: timeStamp });
  };
  /** A spot that took the focus would take the board's Enter too. @param {MouseEvent} event */
  const mousedown = (event) => event.preventDefault();
  const on = { pointerdown: forward("Down"), pointermove: forward("Move"), pointerup: forward("Up"), pointercancel: forward("Cancel"), mousedown };
  const buttons = spots.map(({ name, action, label, x, y, size, letter }) => {
    const style = place({ x: x - size / 2, y: y - size / 2, width: size, height: size });
    return h("button", { class: "spot", style, tabindex: -1, "aria-label": label, "data-name": name, "data-letter": letter, ...presses(action, send) });
  });
  return h("div", { key: "scene", class: "scene", style: place(frame), role: "group", "aria-label": label, tabindex: 0, on }, buttons);
}

/** @param {ScreenBody} body @returns {{ layout: ScreenLayout, scene?: BoardScene } | undefined} */
export const drawnParts = (body) => ("Board" in body ? body.Board.board : "Drawn" in body ? body.Drawn : undefined);

/** @param {{ layout: ScreenLayout, scene?: BoardScene }} parts @returns {Layer[]} */
export const layersOf = ({ layout, scene }) => [[CORNER, layout.backdrop], [layout.scene, scene?.drawings ?? []]];

/** @param {{ layout: ScreenLayout, scene?: BoardScene }} parts @param {{ width: number, height: number }} room @param {Send} send */
export function drawnScreen({ layout, scene }, room, send) {
  const tiles = layout.tiles.map((tile) => tileOf(tile, send));
  // A screen reader meets the board after the title, and before the words and buttons.
  if (scene) tiles.splice(layout.tiles.findIndex((tile) => tile.role === "Title") + 1, 0, touchable(scene, layout.scene, send));
  return [drawings(room, layersOf({ layout, scene })), ...tiles, layout.scroller && scroller(layout.scroller, send)];
}
