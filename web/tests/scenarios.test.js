import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { SIZES, Visitor, launch } from "./chromium.js";
import { Host, ROOT } from "./host.js";
import { play } from "./scenario.js";

const FOLDER = new URL("tests/scenarios/", ROOT);
const names = readdirSync(FOLDER).filter((name) => name.endsWith(".txt"));
assert.ok(names.length >= 14, `only ${names.length} scenarios were found`);

const [host, browser] = [await Host.start(), await launch()];
after(() => browser.close().then(() => host.stop()));

for (const name of names) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    test(`${name} on a ${size}`, async (t) => {
      const visitor = await Visitor.arrive(browser, { viewport });
      t.after(() => visitor.page.context().close());
      await play(visitor, host.url, readFileSync(new URL(name, FOLDER), "utf8"));
    });
  }
}
