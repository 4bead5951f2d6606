// Sound, haptics, speech and sharing.

/** @import { Effect, Haptic } from "./types.js" */
import { soundWav } from "./core.js";

/** @type {Record<Haptic, number[]>} */
const VIBRATIONS = { Light: [8], Heavy: [35], Refuse: [25, 50, 25], Success: [15, 60, 15, 60, 40] };

/** Longer than any sound. */
const QUIET_MS = 5000;

/** @type {AudioContext | undefined} */
let audio;
let quietTimer = 0;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

/** @type {Map<string, Uint8Array>} */
const wavs = new Map();

/** The long sounds take several frames to make, which an animation cannot spare. */
export function prepareSounds() {
  for (const name of ["Capture", "Win", "Lose", "Draw"]) setTimeout(() => wavs.set(name, soundWav(name)));
}

/** A context that runs keeps the audio hardware awake, even in silence. */
const rest = () => audio?.suspend().catch(console.warn);

function wake() {
  (audio ??= new AudioContext()).resume().catch(console.warn);
  clearTimeout(quietTimer);
  quietTimer = window.setTimeout(rest, QUIET_MS);
}

// A browser lets sound start for the first time only during a gesture.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, wake, true);
document.addEventListener("visibilitychange", () => document.hidden && rest());

/** @param {AudioContext} context @param {string} name */
async function play(context, name) {
  wake();
  if (!sounds.has(name)) sounds.set(name, context.decodeAudioData((wavs.get(name) ?? soundWav(name)).slice().buffer));
  const source = new AudioBufferSourceNode(context, { buffer: await sounds.get(name) });
  source.connect(context.destination);
  source.start();
}

/** Each is a new element, or the same words twice would be spoken once. @param {string} text */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  // All that is outside a modal dialog is inert, so a dialog has a region of its own.
  (document.querySelector("dialog .speech") ?? document.querySelector("body > .speech"))?.replaceChildren(line);
}

/**
 * Uses the system's share sheet, or else the clipboard, or else shows the text to be copied.
 * @param {{ title: string, text: string }} message
 * @param {() => void} onCopied
 * @param {() => void} onCancelled
 */
async function share(message, onCopied, onCancelled) {
  try {
    return await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return onCancelled();
  }
  try {
    await navigator.clipboard.writeText(message.text);
    onCopied();
  } catch {
    if (prompt(message.title, message.text) === null) onCancelled();
  }
}

/** @param {Effect} effect @param {() => void} onCopied @param {() => void} onShareCancelled */
export function perform(effect, onCopied, onShareCancelled) {
  if (effect === "Work") return;
  if ("Announce" in effect) announce(effect.Announce.text);
  else if ("Share" in effect) share(effect.Share, onCopied, onShareCancelled);
  else if (audio && "Play" in effect) play(audio, effect.Play.sound).catch(console.warn);
  else if (audio && "Vibrate" in effect) navigator.vibrate?.(VIBRATIONS[effect.Vibrate.haptic]);
}
