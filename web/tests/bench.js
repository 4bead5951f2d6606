// Plays the same games natively and in Chromium, and compares the processor time. `cargo xtask web --bench` runs it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { Visitor, launch } from "./chromium.js";
import { loadEngine } from "./engine.js";
import { Host } from "./host.js";

// No book or table covers these games for long, so the time is spent searching.
/** @type {import("./engine.js").Game[]} */
const GAMES = [
  ["aadu-puli-attam", 8, 1n, 20, 600_000],
  ["bagh-chal,jumps=free", 8, 1n, 16, 600_000],
  ["len-choa,gates=4", 8, 1n, 12, 600_000],
];

const [host, browser] = [await Host.start(), await launch()];
try {
  const visitor = await Visitor.arrive(browser);
  await visitor.open(host.url);
  const selfPlay = await loadEngine(visitor.page);
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  await devtools.send("Performance.enable");
  const threadTime = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;

  for (const game of GAMES) {
    const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "time", String(process.argv[2]), ...game.map(String)];
    const { stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8" });
    const native = stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
    const start = await threadTime();
    assert.equal(await selfPlay(game), stdout.trim(), stderr);
    const web = (await threadTime()) - start;
    const times = `native ${native.toFixed(2)} s, Chromium ${web.toFixed(2)} s, ratio ${(web / native).toFixed(2)}`;
    console.log(`${game[0]}, level ${game[1]}, ${game[3]} plies: ${times}`);
  }
} finally {
  await browser.close();
  host.stop();
}
