// What leaves the page and comes into it: shared texts and pictures, files, and the clipboard.

/** @import { Poster, Send } from "./types.js" */
import { paintPoster } from "./layers.js";

/** Long enough for any browser to have begun its download. */
const DOWNLOAD_MS = 60_000;

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** It does not wait, because Safari shares only while the tap is fresh. @param {Poster} poster */
function pngOf(poster) {
  const bytes = atob(paintPoster(poster).toDataURL().replace(/^.*,/, ""));
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], "baghchal.png", { type: "image/png" });
}

/**
 * Uses the system's share sheet. Without one, a picture is downloaded, and a text is copied or else shown to be copied.
 * @param {{ title: string, text: string, poster: Poster | null }} message
 * @param {Send} send
 * @param {() => void} onCopied
 */
export async function share({ title, text, poster }, send, onCopied) {
  const files = poster && (!text || "canShare" in navigator) ? [pngOf(poster)] : [];
  const hasFiles = files.length > 0 && "canShare" in navigator && navigator.canShare({ files });
  try {
    if (text || hasFiles) return await navigator.share({ title, ...(text && { text }), ...(hasFiles && { files }) });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return send("ShareCancelled");
  }
  if (!text) return files.forEach(download);
  try {
    await navigator.clipboard.writeText(text);
    onCopied();
  } catch {
    if (prompt(title, text) === null) send("ShareCancelled");
  }
}

/** @param {{ name: string, media_type: string, text: string }} file */
export const saveFile = ({ name, media_type, text }) => download(new File([text], name, { type: media_type }));

/** Safari forgets a chooser that nothing holds on to. @type {HTMLInputElement} */
let chooser;

/** @param {number} limit @param {Send} send */
export function openFile(limit, send) {
  chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = async () => {
    const bytes = await chooser.files?.[0]?.slice(0, limit).arrayBuffer().catch(console.warn);
    send(bytes ? { FileOpened: { text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) } } : "FileFailed");
  };
  chooser.click();
}

/** A browser may ask the player first, or refuse. They can still paste into the field. @param {Send} send */
export const readClipboard = (send) => navigator.clipboard?.readText().then((text) => send({ Pasted: { text } }), console.warn);
