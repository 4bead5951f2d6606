// Makes the browser's Back the app's Back: the history has one entry for each step that the app can go back.

/** @import { AppEvent, Send } from "./types.js" */

/** How deep the app is, and the history. */
let [wanted, depth] = [0, Number(history.state ?? 0)];
let rewinding = false;

/** @param {number} steps */
export function setDepth(steps) {
  wanted = steps;
  if (rewinding) return;
  while (depth < wanted) history.pushState(++depth, "");
  rewinding = depth > wanted;
  if (rewinding) history.go(wanted - depth);
}

/** Takes a link or shared text out of the address, so that no reload opens it again. @returns {AppEvent[]} */
export function takeLink() {
  const query = new URLSearchParams(location.search);
  const text = location.hash ? location.href : [query.get("text"), query.get("url")].filter(Boolean).join("\n");
  history.replaceState(depth, "", location.pathname);
  return text ? [{ Received: { text } }] : [];
}

/** @param {Send} send */
export function watchHistory(send) {
  addEventListener("popstate", ({ state }) => {
    // An entry that we did not make is a link opened in this tab.
    const arrived = state ?? depth + 1;
    const steps = rewinding ? 0 : Math.max(0, depth - arrived);
    [depth, rewinding] = [arrived, false];
    send("Tick", ...Array(steps).fill("Back"), ...(state === null ? takeLink() : []));
  });
}
