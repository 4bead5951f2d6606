// Asks the browser never to erase what is saved, and has it install the app.

/** @import { Send } from "./types.js" */

/** Only browsers built on Chromium give one. @type {Event & { prompt?: () => Promise<unknown> } | undefined} */
let invitation;
/** @type {(() => void) | undefined} */
let reportRisk;

addEventListener("beforeinstallprompt", (event) => {
  invitation = event;
  reportRisk?.();
});
addEventListener("appinstalled", () => navigator.storage?.persist().catch(console.warn));

/** @param {Send} send */
export async function keepSaves(send) {
  const isKept = await navigator.storage?.persist?.().catch(console.warn);
  if (isKept || matchMedia("(display-mode: standalone)").matches) return;
  reportRisk = () => send({ SavesAtRisk: { can_install: invitation !== undefined } });
  reportRisk();
}

export const install = () => invitation?.prompt?.().catch(console.warn);
