// Draws backdrops, scenes and posters, and from frame to frame only what has changed.

/** @import { Drawing, Layer, Poster } from "./types.js" */
import { h } from "./dom.js";
import { bitmap, color, drawFigure, font, picture, prepare } from "./paint.js";

/** @typedef {{ drawing: Drawing, x: number, y: number, box: [left: number, top: number, right: number, bottom: number] }} Placed */

/** The longest side that every browser allows a canvas, in pixels. */
const LONGEST_CANVAS = 8192;
/** A wider sprite is scenery or a slab, which keeps still. */
const LARGEST_PIECE = 200;

/** What each canvas of drawings shows. @type {WeakMap<HTMLCanvasElement, { zoom: number, placed: Placed[] }>} */
const painted = new WeakMap();
/** @type {WeakMap<Drawing, Placed>} */
const places = new WeakMap();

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

/** @param {Poster} poster */
export function paintPoster({ drawings, texts, ...size }) {
  const canvas = document.createElement("canvas");
  const context = prepare(canvas, size, 1);
  for (const drawing of drawings) draw(context, place({ x: 0, y: 0 }, drawing), 1);
  context.resetTransform();
  for (const { text, frame, face, size, centred, ...placed } of texts) {
    const lettering = { font: font(face, `${size}px`), fillStyle: color(placed.color), textAlign: centred ? "center" : "left" };
    Object.assign(context, { ...lettering, textBaseline: "middle", globalAlpha: 1 });
    context.fillText(text, frame.x + (centred ? frame.width / 2 : 0), frame.y + frame.height / 2, frame.width);
  }
  return canvas;
}
