// Counts the frames of each animation in Chromium, with the processor slowed four times. `cargo xtask web --bench` runs it.

import { setTimeout as sleep } from "node:timers/promises";
import { Visitor, launch } from "./chromium.js";
import { Host } from "./host.js";

const SLOWDOWN = 4;
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
/** Each has the presses that lead up to it, the one that starts it, and its length in milliseconds. @type {[string, string[], string, number][]} */
const ANIMATIONS = [
  ["A capture", ["Play a friend", "Start", "b1", "a1"], "c1", 800],
  ["The guard's ghost", ["Settings", "Guard for learners", "Back", "Cub, level 1"], "b1", 3400],
  ["The teaching hand", ["Lessons", "The moves", "Skip"], "Skip", 2600],
  ["A win, its card and its medal", ["Continue"], "a3", 3200],
];
/** A saved game against level 1, which a leopard on a3 wins. */
const NEARLY_WON = {
  version: 1,
  rules: "len-choa-triangle",
  start: "T/XXX/XXX/XXX g @6 c0",
  moves: "c4 b1a2 b4 a2a3 a2 a3a4",
  undone: "",
  terms: { opponent: { computer: { plays: "tigers", level: 1 } }, table: { touch_move: false }, practice: false },
  turn_used_ms: 0,
  seed: 1,
  saved_unix_ms: 0,
  standing: "unfinished",
};

/** The times between frames, from the next click on. @param {number} ms @returns {Promise<number[]>} */
const frameTimes = (ms) =>
  new Promise((resolve) => {
    /** @type {number[]} */
    const stamps = [];
    /** @param {number} now */
    const frame = (now) => {
      stamps.push(now);
      if (now - (stamps[0] ?? now) < ms) requestAnimationFrame(frame);
      else resolve(stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? 0)));
    };
    addEventListener("pointerup", () => requestAnimationFrame(frame), { once: true });
  });

const [host, browser] = [await Host.start(), await launch()];
try {
  for (const [name, leadUp, start, ms] of ANIMATIONS) {
    const visitor = await Visitor.arrive(browser, PHONE);
    await visitor.page.addInitScript((game) => localStorage.setItem("baghchal/games/000000000000001-1.json", game), JSON.stringify(NEARLY_WON));
    await visitor.open(host.url);
    await visitor.go(...leadUp);
    // The tables download after the first screen, which happens only once.
    await sleep(6000);
    const devtools = await visitor.page.context().newCDPSession(visitor.page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const [times] = await Promise.all([visitor.page.evaluate(frameTimes, ms), visitor.go(start)]);
    const perSecond = (1000 * times.length) / times.reduce((sum, time) => sum + time);
    console.log(`${name}: ${perSecond.toFixed(1)} frames a second, the longest ${Math.max(...times).toFixed(0)} ms`);
    await visitor.page.context().close();
  }
} finally {
  await browser.close();
  host.stop();
}
