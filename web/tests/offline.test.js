// Getting the whole site stored, intact, over a bad line and in a browser that forgets.

/** @import { Visitor } from "./chromium.js" */
/** @import { Host } from "./host.js" */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { eventually } from "./chromium.js";
import { SITE } from "./host.js";
import { holdLongTimers, runLongTimers } from "./in-page.js";
import { GOAT_ON_C3, visit } from "./visit.js";

const READY = "Ready to play with no network";
const UNREADY = "Not yet ready to play with no network";
const DATA = readdirSync(new URL("data/", SITE)).map((name) => `data/${name}`);
const STRATEGY = DATA.find((path) => path.endsWith("-strategy.bin")) ?? assert.fail();

/** A first visit, on which the player asks to have everything offline. @type {typeof visit} */
async function visitToKeep(t, prepare) {
  const visited = await visit(t, prepare);
  await visited.visitor.go("Settings", "Keep every game offline", "Back");
  return visited;
}

/** A first visit, on which the host answers for level 8's table in its own way until it is mended. @param {import("node:test").TestContext} t @param {(file: Buffer) => Promise<Buffer>} spoil */
async function visitWithFault(t, spoil) {
  let isMended = false;
  const visited = await visitToKeep(t, (visitor, host) => {
    const { read } = host;
    host.caching = "max-age=600";
    host.read = async (path) => (path === STRATEGY && !isMended ? spoil(Buffer.from(await read(path))) : read(path));
    return visitor.page.addInitScript(holdLongTimers);
  });
  return { ...visited, mend: () => (isMended = true) };
}

/** @param {{ host: Host, visitor: Visitor }} visited */
async function playLevel8Offline({ host, visitor }) {
  host.stop();
  await (await visitor.page.context().newCDPSession(visitor.page)).send("Network.clearBrowserCache");
  await visitor.open(host.url);
  await visitor.go("Play the computer", "White Tiger, level 8", "Start", "c3");
  await visitor.see("Your turn");
  assert.notEqual(await visitor.letters(), GOAT_ON_C3);
}

/** @type {Record<string, (file: Buffer) => Promise<Buffer>>} */
const FAULTS = {
  "is dropped": () => Promise.reject(new Error("dropped")),
  "is cut short": async (file) => file.subarray(0, 1000),
  "is damaged but of the right size": async (file) => file.fill(0, 5000, 5100),
};

for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`a download that ${fault} is reported, holds up no other, and is fetched again`, async (t) => {
    const visited = await visitWithFault(t, spoil);
    const { host, visitor, page } = visited;
    await visitor.see(UNREADY);
    assert.deepEqual(DATA.filter((path) => !host.requests.includes(path)), []);
    visited.mend();
    await page.evaluate(runLongTimers);
    await visitor.see(READY);
    await playLevel8Offline(visited);
  });
}

test("a language that is first chosen with no network is shown, and stays", async (t) => {
  const { host, visitor } = await visitToKeep(t);
  await visitor.see(READY);
  host.stop();
  await visitor.go("Settings", "తెలుగు");
  await visitor.see("సెట్టింగులు");
  await visitor.open(host.url);
  await visitor.see("సెట్టింగులు");
});

test("a download that stalls is given up and fetched again", async (t) => {
  const { host, visitor, page, mend } = await visitWithFault(t, () => new Promise(() => {}));
  await eventually(() => host.requests.includes(STRATEGY), () => "the download to start");
  mend();
  await page.evaluate(runLongTimers);
  await visitor.see(UNREADY);
  await page.evaluate(runLongTimers);
  await visitor.see(READY);
});

test("a stored table that has gone bad is replaced at the next visit", async (t) => {
  const visited = await visitToKeep(t, ({ page }) => page.addInitScript(holdLongTimers));
  const { host, visitor, page } = visited;
  await visitor.see(READY);
  await page.evaluate(async (path) => {
    const cache = await caches.open(`${location.href} data`);
    const size = (await (await cache.match(path))?.blob())?.size ?? 0;
    await cache.put(path, new Response(new Uint8Array(size)));
  }, STRATEGY);
  host.requests = [];
  await visitor.open(host.url);
  await visitor.see(READY);
  assert.deepEqual(host.requests.filter((path) => DATA.includes(path)), [STRATEGY]);
  await playLevel8Offline(visited);
});

test("after the browser drops the caches, one visit online stores the site again", async (t) => {
  const visited = await visitToKeep(t, ({ page }) => page.addInitScript(holdLongTimers));
  const { host, visitor, page } = visited;
  await visitor.see(READY);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visitor.open(host.url);
  await visitor.see(READY);
  await playLevel8Offline(visited);
});
