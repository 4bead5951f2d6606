// Draws the core's pictures and scenes.

/** @import { Drawing, Figure, Layer, Picture, Typeface } from "./types.js" */
import { picture as fetchPicture } from "./core.js";
import { h } from "./dom.js";

/** @typedef {{ drawing: Drawing, x: number, y: number, box: [left: number, top: number, right: number, bottom: number] }} Placed */

const SANS = 'system-ui, Roboto, "Noto Sans", sans-serif';
/** @type {Record<Typeface, [weight: number, family: string]>} */
const FACES = { Plain: [400, SANS], Strong: [500, SANS], Display: [700, '"Noto Serif", ui-serif, Georgia, serif'] };
/** The longest side that every browser allows a canvas, in pixels. */
const LONGEST_CANVAS = 8192;
/** A wider sprite is scenery or a slab, which keeps still. */
const LARGEST_PIECE = 200;
/** The most pixels that sprites' bitmaps may hold together. */
const BITMAP_PIXELS = 12e6;

/** @type {Map<string, Picture>} */
const pictures = new Map();
/** The last used comes last. @type {Map<string, HTMLCanvasElement>} */
const bitmaps = new Map();
/** What each canvas of drawings shows. @type {WeakMap<HTMLCanvasElement, { zoom: number, placed: Placed[] }>} */
const painted = new WeakMap();
/** @type {WeakMap<Drawing, Placed>} */
const places = new WeakMap();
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
function picture(name) {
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
function drawFigure(context, figure) {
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
function prepare(canvas, { width, height }, zoom) {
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
function bitmap(name, pixelsWide) {
  const key = `${name} ${pixelsWide}`;
  const canvas = bitmaps.get(key) ?? paintPicture(newBitmap(), name, pixelsWide);
  if (!bitmaps.delete(key)) {
    let room = BITMAP_PIXELS;
    for (const [old, { width, height }] of [...bitmaps].reverse()) if ((room -= width * height) < 0) bitmaps.delete(old);
  }
  bitmaps.set(key, canvas);
  return canvas;
}

/** @param {CanvasRenderingContext2D} context @param {Placed} placed @param {number} zoom */
function draw(context, { drawing, x: left, y: top, box }, zoom) {
  context.setTransform(zoom, 0, 0, zoom, left * zoom, top * zoom);
  context.globalAlpha = "Path" in drawing ? 1 : drawing.Sprite.alpha;
  if ("Path" in drawing) return drawFigure(context, drawing.Path.figure);
  const { picture: name, x, y, size, degrees } = drawing.Sprite;
  if (size > LARGEST_PIECE && degrees === 0) {
    // Pixel for pixel, which is many times quicker than scaling.
    context.resetTransform();
    return context.drawImage(bitmap(name, Math.round(size * zoom)), Math.round(box[0] * zoom), Math.round(box[1] * zoom));
  }
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  // Sizes go in steps, so that a piece that grows as it leaps reuses a few bitmaps.
  const [image, height] = [bitmap(name, Math.ceil((size * zoom) / 32) * 32 || 32), box[3] - box[1]];
  context.drawImage(image, -size / 2, -height / 2, size, height);
}

/** With the box that it stays in. Sprites turn only upside down. @param {Layer[0]} corner @param {Drawing} drawing @returns {Placed} */
function place({ x, y }, drawing) {
  /** @type {Placed["box"]} */
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  /** @type {(across: number, down: number, wide: number, high: number) => void} */
  const reach = (across, down, wide, high) => {
    box[0] = Math.min(box[0], x + across - wide / 2);
    box[1] = Math.min(box[1], y + down - high / 2);
    box[2] = Math.max(box[2], x + across + wide / 2);
    box[3] = Math.max(box[3], y + down + high / 2);
  };
  if ("Sprite" in drawing) {
    const { width, height } = picture(drawing.Sprite.picture);
    reach(drawing.Sprite.x, drawing.Sprite.y, drawing.Sprite.size, (drawing.Sprite.size * height) / width);
  } else {
    const [{ path }, stroke] = [drawing.Path.figure, drawing.Path.figure.stroke ?? 0];
    for (const step of path) {
      if (step === "Close") continue;
      const end = "Move" in step ? step.Move : "Line" in step ? step.Line : step.Cubic;
      reach(end.x, end.y, stroke, stroke);
      if (!("Cubic" in step)) continue;
      reach(step.Cubic.x1, step.Cubic.y1, stroke, stroke);
      reach(step.Cubic.x2, step.Cubic.y2, stroke, stroke);
    }
  }
  const placed = { drawing, x, y, box };
  places.set(drawing, placed);
  return placed;
}

/** Paints only the part of a canvas in which drawings have come or gone. @param {HTMLCanvasElement} canvas @param {Layer[]} layers */
export function repaint(canvas, layers) {
  const { zoom, placed: before } = painted.get(canvas) ?? { zoom: 1, placed: [] };
  const placed = layers.flatMap(([corner, layer]) => layer.map((drawing) => places.get(drawing) ?? place(corner, drawing)));
  painted.set(canvas, { zoom, placed });
  const changed = [...before.filter((old) => !placed.includes(old)), ...placed.filter((now) => !before.includes(now))];
  if (changed.length === 0) return;
  /** In whole pixels, with room for smoothed edges. @type {(side: 0 | 1 | 2 | 3, way: number) => number} */
  const edge = (side, way) => way * (Math.ceil(Math.max(...changed.map(({ box }) => way * box[side] * zoom))) + 2);
  const [left, top, right, bottom] = [edge(0, -1), edge(1, -1), edge(2, 1), edge(3, 1)];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  for (const each of placed) {
    const [x0, y0, x1, y1] = each.box;
    if (x0 * zoom < right + 2 && x1 * zoom > left - 2 && y0 * zoom < bottom + 2 && y1 * zoom > top - 2) draw(context, each, zoom);
  }
  context.restore();
}

/** A canvas of layers of drawings. @param {{ width: number, height: number }} size @param {Layer[]} layers */
export function drawings({ width, height }, layers) {
  const zoom = Math.min(devicePixelRatio, LONGEST_CANVAS / Math.max(width, height));
  /** @param {HTMLCanvasElement} canvas */
  const paint = (canvas) => {
    prepare(canvas, { width, height }, zoom);
    painted.set(canvas, { zoom, placed: [] });
    repaint(canvas, layers);
  };
  return h("canvas", { style: `width:${width}px;height:${height}px`, "aria-hidden": true, after: [layers, paint] });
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
