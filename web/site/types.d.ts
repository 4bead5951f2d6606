// The shell's own types, beside those that are generated from the app's.

import type { Drawing, Effect, Event, Frame, ScreenBody, Update } from "./api.js";

export type * from "./api.js";
/** The name `Event` is the browser's. */
export type AppEvent = Event;
/** A touch, with the `timeStamp` that the browser gave it. */
export type Stamped = { event: AppEvent; at: number };
export type Send = (...events: (AppEvent | Stamped)[]) => void;
export type Rows = Extract<ScreenBody, { Rows: unknown }>["Rows"];
/** An update, or for a frame of animation what to splice into the last view's backdrop and scene. */
export type Answer = Update | { splices: [start: number, removed: number, added: Drawing[]][]; effects: Effect[] };
/** Drawings, and the corner that they count from. */
export type Layer = [corner: Pick<Frame, "x" | "y">, drawings: Drawing[]];
export type Size = Pick<Frame, "width" | "height">;

/** A table or a network, as the build lists it in `data.json`. `integrity` is as in `fetch`. */
export type DataFile = { name: string; path: string; size: number; integrity: string };

/** From the page to its worker. */
export type Job = { module: WebAssembly.Module; files: Map<string, Blob>; request: Uint8Array };
/** How a job ended: with an answer, for want of a file, with no worker to run it, or else in a fault. */
export type Report = { answer?: Uint8Array; missing?: string; unreachable?: boolean };

declare global {
  /** Chrome and Firefox have this, and TypeScript's library does not. */
  class CloseWatcher {
    onclose: (() => void) | null;
    requestClose(): void;
    destroy(): void;
  }
}
