// Fingers, keys and screen readers: each does what was meant, and does it once.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./chromium.js";
import { GOAT_ON_C3, shows, visit } from "./visit.js";

const PHONE = { hasTouch: true, isMobile: true };
const AFTER_A_TURN = ".T..T.......G.......T...T";

/** A phone at the home screen with a game to continue, its processor slowed four times. @param {TestContext} t */
async function slowPhone(t) {
  const { visitor, page } = await visit(t, undefined, PHONE);
  await visitor.go("Play a friend", "Start", "c3", "a1", "b1");
  const emptyPoint = await visitor.find("c4");
  await visitor.go("Back");
  await visitor.look();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  /** The touch bears this time, however late it is handled. @param {{ x: number, y: number }} place @param {number} unixMs */
  const tap = async (place, unixMs) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp: unixMs / 1000 });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: (unixMs + 40) / 1000 });
  };
  const assertOnlyALaterTapPlaces = async () => {
    await visitor.look();
    assert.equal(await visitor.letters(), AFTER_A_TURN);
    await tap(emptyPoint, Date.now());
    await eventually(async () => (await visitor.letters()) !== AFTER_A_TURN, () => "a goat");
  };
  return { visitor, page, emptyPoint, tap, assertOnlyALaterTapPlaces };
}

test("on a slow phone the second tap on Continue places no goat, however late it is handled", async (t) => {
  const { visitor, emptyPoint, tap, assertOnlyALaterTapPlaces } = await slowPhone(t);
  const [button, start] = [await visitor.find("Continue"), Date.now()];
  await tap(button, start);
  await shows(visitor, AFTER_A_TURN);
  await visitor.look();
  await tap(emptyPoint, start + 180);
  await assertOnlyALaterTapPlaces();
});

test("on a slow phone a tap before the board is drawn places no goat, however long that takes", async (t) => {
  const { visitor, page, emptyPoint, tap, assertOnlyALaterTapPlaces } = await slowPhone(t);
  const drawFrames = await page.evaluateHandle(() => {
    const [request, held] = [requestAnimationFrame, /** @type {FrameRequestCallback[]} */ ([])];
    window.requestAnimationFrame = (callback) => -held.push(callback);
    return () => held.forEach((window.requestAnimationFrame = request).bind(window));
  });
  await tap(await visitor.find("Continue"), Date.now());
  await shows(visitor, AFTER_A_TURN);
  await sleep(400);
  const beforeDrawing = Date.now();
  await drawFrames.evaluate((draw) => draw());
  await visitor.look();
  await tap(emptyPoint, beforeDrawing);
  await assertOnlyALaterTapPlaces();
});

test("Enter submits a name, a Thai key presses its control, and Escape puts a piece down and then leaves", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Options");
  await page.locator("input").first().fill("Maya");
  await page.keyboard.press("Enter");
  await visitor.see("Maya: place a goat.");

  const devtools = await page.context().newCDPSession(page);
  for (const key of ["ท", "ர", "क्ष", "Process"]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: "KeyM" });
    await visitor.see("Resign");
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }

  await visitor.go("c3", "a1");
  await visitor.see("move here");
  await page.keyboard.press("Escape");
  assert.ok(!String(await visitor.wording()).includes("move here"));
  assert.equal(await visitor.letters(), GOAT_ON_C3);
  await page.keyboard.press("Escape");
  await visitor.see("Play the computer");
});

test("exploring by touch finds every point and the words, and VoiceOver's press acts once", async (t) => {
  const { visitor, page } = await visit(t, undefined, PHONE);
  await visitor.go("Play a friend", "Start", "c3");
  await visitor.see("move a tiger");
  const missed = await page.locator(".screen:not(.covered)").locator(".spot, button.tile, .tile:has-text('move a tiger')").evaluateAll((all) =>
    all.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : [element.ariaLabel ?? element.textContent];
    }),
  );
  assert.deepEqual(missed, []);

  // Twice would pick the tiger up and put it back.
  await visitor.look();
  await page.locator("[data-name=a1]").evaluate((spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    const place = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    const pointer = { ...place, pointerId: 1, pointerType: "touch", width: 1 / 3, height: 1 / 3, pressure: 0 };
    for (const type of ["pointerdown", "pointerup"]) spot.dispatchEvent(new PointerEvent(type, pointer));
    spot.dispatchEvent(new MouseEvent("click", { ...place, detail: 1 }));
  });
  await visitor.see("move here");

  // So would a finger's own click, where a browser sends that to the point.
  const { x, y } = await visitor.find("e5");
  await page.evaluate(() => (Element.prototype.setPointerCapture = () => {}));
  await page.touchscreen.tap(x, y);
  await visitor.look();
  assert.match((await page.locator("[data-name=e4]").getAttribute("aria-label")) ?? "", /move here/);
  assert.deepEqual(visitor.errors, []);
});

test("what is announced under a dialog is announced inside it, where it is not inert", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start");
  await visitor.see("now work with no network");
  await visitor.go("More");
  await page.evaluate(async () => (await import(new URL("effects.js", document.scripts.namedItem("main")?.src).href)).announce("A move."));
  assert.equal(await page.locator("dialog [aria-live]").textContent(), "A move.");
});

test("a text size that changed while the page was out of sight reaches the board", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start");
  const size = () => page.locator(".words", { hasText: "place a goat" }).evaluate((words) => parseFloat(getComputedStyle(words).fontSize));
  const before = await size();
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "24px";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.ok((await size()) > before);
});
