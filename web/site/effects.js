// Carries out the core's effects, of which sound, haptics and speech are here.

/** @import { Effect, Haptic, Send } from "./types.js" */
import { soundWav } from "./core.js";
import { install, keepSaves } from "./keeping.js";
import { openFile, readClipboard, saveFile, share } from "./sharing.js";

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

/** @param {Effect} effect @param {Send} send @param {() => void} onCopied */
export function perform(effect, send, onCopied) {
  if (effect === "Work") return;
  if (effect === "ReadClipboard") readClipboard(send);
  else if (effect === "KeepSaves") keepSaves(send);
  else if (effect === "Install") install();
  else if ("Announce" in effect) announce(effect.Announce.text);
  else if ("Share" in effect) share(effect.Share, send, onCopied);
  else if ("SaveFile" in effect) saveFile(effect.SaveFile);
  else if ("OpenFile" in effect) openFile(effect.OpenFile.limit, send);
  else if (audio && "Play" in effect) play(audio, effect.Play.sound).catch(console.warn);
  else if (audio && "Vibrate" in effect) navigator.vibrate?.(VIBRATIONS[effect.Vibrate.haptic]);
}
