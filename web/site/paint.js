// Draws the core's pictures.

/** @import { Figure, Picture, Typeface } from "./types.js" */
import { picture as fetchPicture } from "./core.js";
import { h } from "./dom.js";

// Tamil is named, or Linux may fall back on a Grantha font that has only a few of its letters.
const SANS = 'system-ui, Roboto, "Noto Sans", "Noto Sans Tamil", sans-serif';
/** @type {Record<Typeface, [weight: number, family: string]>} */
const FACES = { Plain: [400, SANS], Strong: [500, SANS], Display: [700, '"Noto Serif", "Noto Sans Tamil", ui-serif, Georgia, serif'] };
/** The most pixels that sprites' bitmaps may hold together. */
const BITMAP_PIXELS = 12e6;

/** @type {Map<string, Picture>} */
const pictures = new Map();
/** The last used comes last. @type {Map<string, HTMLCanvasElement>} */
const bitmaps = new Map();
/** @type {WeakMap<Figure, Path2D>} */
const paths = new WeakMap();
/** How often the browser has lost what was drawn. */
let losses = 0;
let onRestored = () => {};

/** A browser that is short of memory may lose every canvas, and gives them back blank. @param {() => void} showAgain */
export function watchCanvases(showAgain) {
  onRestored = () => {
    bitmaps.clear();
    losses++;
    showAgain();
  };
  addEventListener("contextrestored", onRestored, true);
}

/** It is not in the page, so its events reach no other listener. */
const newBitmap = () => Object.assign(document.createElement("canvas"), { oncontextrestored: () => onRestored() });

/** @param {number} argb */
export const color = (argb) => `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;

/** @type {(face: Typeface, size: string) => string} */
export const font = (face, size) => `${FACES[face][0]} ${size} ${FACES[face][1]}`;

/** @param {string} name @returns {Picture} */
export function picture(name) {
  const found = pictures.get(name) ?? JSON.parse(fetchPicture(name));
  pictures.set(name, found);
  return found;
}

/** The core names a step's numbers in SVG's order. @param {Figure} figure */
const pathData = ({ path }) =>
  path.flatMap((step) => (step === "Close" ? "Z" : Object.entries(step).map(([kind, to]) => kind.charAt(0) + Object.values(to)))).join("");

/** Quicker than to write its path data and have that read. @param {Figure} figure */
function trace({ path: steps }) {
  const path = new Path2D();
  for (const step of steps) {
    if (step === "Close") path.closePath();
    else if ("Move" in step) path.moveTo(step.Move.x, step.Move.y);
    else if ("Line" in step) path.lineTo(step.Line.x, step.Line.y);
    else path.bezierCurveTo(step.Cubic.x1, step.Cubic.y1, step.Cubic.x2, step.Cubic.y2, step.Cubic.x, step.Cubic.y);
  }
  return path;
}

/** @param {CanvasRenderingContext2D} context @param {Figure} figure */
export function drawFigure(context, figure) {
  const [{ ink, stroke }, path] = [figure, paths.get(figure) ?? trace(figure)];
  paths.set(figure, path);
  if ("Solid" in ink) context.fillStyle = color(ink.Solid.color);
  else {
    const shape = "Linear" in ink ? ink.Linear : ink.Radial;
    context.fillStyle =
      "radius" in shape
        ? context.createRadialGradient(shape.x, shape.y, 0, shape.x, shape.y, shape.radius)
        : context.createLinearGradient(shape.x1, shape.y1, shape.x2, shape.y2);
    for (const stop of shape.stops) context.fillStyle.addColorStop(stop.offset, color(stop.color));
  }
  if (stroke === null) return context.fill(path);
  Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: stroke, lineCap: "round", lineJoin: "round" });
  if (stroke > 0) context.stroke(path);
}

/** Clears a canvas, and sets it to take drawings of this size. @param {HTMLCanvasElement} canvas @param {{ width: number, height: number }} size @param {number} zoom */
export function prepare(canvas, { width, height }, zoom) {
  const [across, down] = [Math.max(1, Math.round(width * zoom)), Math.max(1, Math.round(height * zoom))];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(zoom, 0, 0, zoom, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/** @param {HTMLCanvasElement} canvas @param {string} name @param {number} pixelsWide */
function paintPicture(canvas, name, pixelsWide) {
  const context = prepare(canvas, picture(name), pixelsWide / picture(name).width);
  for (const figure of picture(name).figures) drawFigure(context, figure);
  return canvas;
}

/** A frame of animation copies pixels, instead of filling hundreds of paths. @param {string} name @param {number} pixelsWide */
export function bitmap(name, pixelsWide) {
  const key = `${name} ${pixelsWide}`;
  const canvas = bitmaps.get(key) ?? paintPicture(newBitmap(), name, pixelsWide);
  if (!bitmaps.delete(key)) {
    let room = BITMAP_PIXELS;
    for (const [old, { width, height }] of [...bitmaps].reverse()) if ((room -= width * height) < 0) bitmaps.delete(old);
  }
  bitmaps.set(key, canvas);
  return canvas;
}

/** A picture in full colour, as large as the style sheet makes it. @param {string} name @param {string | null} [description] */
export function art(name, description) {
  const { width, height } = picture(name);
  /** @param {HTMLCanvasElement} canvas */
  const paint = (canvas) => paintPicture(canvas, name, canvas.clientWidth * devicePixelRatio);
  const meaning = description ? { role: "img", "aria-label": description } : { "aria-hidden": true };
  const looks = `${name} ${innerWidth} ${innerHeight} ${devicePixelRatio} ${losses}`;
  return h("canvas", { class: "art", style: `--aspect:${width / height}`, ...meaning, after: [looks, paint] });
}

/** A one-colour picture, in the colour of the text. @param {string} name @param {string} [style] */
export function icon(name, style) {
  const { width, height, figures } = picture(name);
  const paths = figures.map((figure) => h("path", { d: pathData(figure), "stroke-width": figure.stroke }));
  return h("svg", { class: "icon", style, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, paths);
}
