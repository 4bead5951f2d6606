// Plays the steps of `tests/scenarios/README.md` on the page.

/** @import { Visitor } from "./chromium.js" */
/** @typedef {Record<string, (rest: string) => Promise<unknown>>} Steps */
import assert from "node:assert/strict";
import { rig } from "./in-page.js";

/** @type {Record<string, string>} */
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", select: "Enter", cancel: "Escape" };

/** @param {Visitor} visitor @returns {Steps} */
function steps(visitor) {
  const { page } = visitor;
  /** @type {(act: (word: string) => Promise<unknown>) => (rest: string) => Promise<void>} */
  const each = (act) => async (rest) => {
    for (const word of rest.split(" ")) {
      await act(word);
      await page.evaluate(() => window.rig.settle());
    }
  };
  /** @param {boolean} hidden */
  const hide = (hidden) => page.evaluate((hidden) => {
    window.rig.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  /** @param {string} text @param {boolean} expected */
  const look = async (text, expected) => {
    const wording = await visitor.wording();
    assert.equal(wording.some((words) => words.includes(text)), expected, wording.join(" | "));
  };
  return {
    press: (label) => visitor.press(label),
    type: (rest) => page.getByLabel(rest.replace(/ = .*/, ""), { exact: true }).last().fill(rest.replace(/^.*? = /, "")),
    tap: each((spot) => visitor.press(spot)),
    async drag(rest) {
      for (const [index, spot] of rest.split(" ").entries()) {
        const { x, y } = await visitor.find(spot);
        await page.mouse.move(x, y);
        await (index === 0 ? page.mouse.down() : page.mouse.up());
      }
    },
    move: each((text) => page.evaluate((text) => window.rig.send({ TypeMove: { text } }), text)),
    key: each((key) => page.keyboard.press(KEYS[key] ?? assert.fail(`there is no key ${key}`))),
    back: () => page.evaluate(() => history.state > 0 && history.go(-1)),
    background: () => hide(true),
    foreground: () => hide(false),
    wait: (ms) => page.evaluate((ms) => {
      window.rig.now += ms;
      return window.rig.send("Tick");
    }, Number(ms)),
    hold: () => page.evaluate(() => (window.rig.holds = true)),
    release: () => page.evaluate(() => (window.rig.holds = false)),
    async restart() {
      await page.evaluate(() => window.rig.kill());
      await page.reload();
      await visitor.started();
    },
    see: (text) => look(text, true),
    miss: (text) => look(text, false),
    async hear(text) {
      const heard = await page.evaluate(() => window.rig.heard.splice(0));
      assert.ok(heard.some((words) => words.includes(text)), heard.join(" | "));
    },
    board: async (letters) => assert.equal(await visitor.letters(), letters.replaceAll("/", "")),
  };
}

/** @param {Visitor} visitor @param {string} url @param {string} script @param {Steps} [moreSteps] */
export async function play(visitor, url, script, moreSteps) {
  const known = { ...steps(visitor), ...moreSteps };
  await visitor.page.addInitScript(rig);
  await visitor.open(url);
  for (const [index, line] of script.split(/\r?\n/).entries()) {
    const [verb, ...rest] = line.split(" ");
    if (!verb || verb.startsWith("#")) continue;
    try {
      await (known[verb] ?? assert.fail("there is no such step"))(rest.join(" "));
      await visitor.page.evaluate(() => window.rig.settle());
      assert.deepEqual(visitor.errors, []);
    } catch (cause) {
      throw new Error(`line ${index + 1}, ${line}: ${cause}`, { cause });
    }
  }
}
