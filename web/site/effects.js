// Sound, haptics, speech and sharing.

/** @import { Effect, Haptic } from "./types.js" */
import { soundWav } from "./core.js";

/** @type {Record<Haptic, number[]>} */
const VIBRATIONS = { Light: [8], Heavy: [35], Refuse: [25, 50, 25], Success: [15, 60, 15, 60, 40] };

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

// A browser lets sound start only during a gesture.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume().catch(console.warn), true);
}

/** @param {AudioContext} context @param {string} name */
async function play(context, name) {
  if (!sounds.has(name)) sounds.set(name, context.decodeAudioData(soundWav(name).slice().buffer));
  const source = new AudioBufferSourceNode(context, { buffer: await sounds.get(name) });
  source.connect(context.destination);
  source.start();
}

/** Each is a new element, or the same words twice would be spoken once. @param {string} text */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("speech")?.replaceChildren(line);
}

/**
 * Uses the system's share sheet, or else the clipboard, or else shows the text to be copied.
 * @param {{ title: string, text: string }} message
 * @param {() => void} onCopied
 */
async function share(message, onCopied) {
  try {
    return await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(message.text);
    onCopied();
  } catch {
    prompt(message.title, message.text);
  }
}

/** @param {Effect} effect @param {() => void} onCopied */
export function perform(effect, onCopied) {
  if (effect === "Work") return;
  if ("Announce" in effect) announce(effect.Announce.text);
  else if ("Share" in effect) share(effect.Share, onCopied);
  else if (audio && "Play" in effect) play(audio, effect.Play.sound).catch(console.warn);
  else if (audio && "Vibrate" in effect) navigator.vibrate?.(VIBRATIONS[effect.Vibrate.haptic]);
}
