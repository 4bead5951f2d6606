// What only a browser has: its history, storage, network, workers and updates.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Visitor, eventually } from "./chromium.js";
import { loadEngine } from "./engine.js";
import { Host, ROOT, SITE, TABLES } from "./host.js";
import { brokenWords, fillStorage, holdLongTimers, isStored, refuseDatabase, runLongTimers, savedFiles } from "./in-page.js";
import { GOAT_ON_C3, browser, shows, visit } from "./visit.js";

const VERSION = /src="(\w+)\/main.js"/.exec(readFileSync(new URL("index.html", SITE), "utf8"))?.[1] ?? assert.fail();

/** Keeps the tables back, and returns the way to let them go. @param {Host} host */
function holdTables(host) {
  const { read } = host;
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  host.read = (path) => (path.endsWith(".bin") ? released.then(() => read(path)) : read(path));
  return release;
}

test("the first screen takes at most 1.5 MB compressed, and nothing comes from another host", async (t) => {
  /** @type {string[]} */
  const urls = [];
  const { host, visitor } = await visit(t, ({ page }) => page.context().on("request", (request) => urls.push(request.url())));
  await eventually(() => visitor.page.evaluate(isStored, 0), () => "the site to be stored");
  assert.deepEqual(urls.filter((url) => !url.startsWith(host.url)), []);
  assert.deepEqual(visitor.errors, []);

  const first = new Set(host.requests.slice(0, host.requests.indexOf(`${VERSION}/data.json`)));
  assert.ok(first.has(`${VERSION}/core_bg.wasm`));
  const size = [...first].reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, SITE))).length, 0);
  t.diagnostic(`${size} bytes in ${first.size} files`);
  assert.ok(size <= 1_500_000, `${size} bytes`);
});

test("the content security policy stops inline scripts and other origins, and a name stays text", async (t) => {
  const name = "<img src=x><b>";
  const [{ visitor, page }, other] = [await visit(t), await Host.start()];
  t.after(() => other.stop());
  await visitor.go("Play a friend", "Options");
  await page.locator("input").first().fill(name);
  await visitor.go("Start");
  await visitor.see(name);
  assert.equal(await page.locator("#app img").count(), 0);
  assert.deepEqual(visitor.errors, []);

  await page.evaluate((url) => {
    document.head.append(Object.assign(document.createElement("script"), { text: "document.body.id = 'ran'" }));
    return fetch(url, { mode: "no-cors" }).catch(() => undefined);
  }, other.url);
  assert.deepEqual([await page.evaluate(() => document.body.id), other.requests], ["", []]);
});

test("it installs, fetches only the tables of a game that is played, and then plays its level 8 with no network", async (t) => {
  const { host, visitor, page } = await visit(t);
  const tables = () => new Set(host.requests.filter((path) => path.startsWith("data/")));
  await eventually(() => page.evaluate(isStored, 0), () => "the app to be stored");
  assert.equal(tables().size, 0);
  await visitor.go("Play a friend", "Start", "c3");
  await visitor.see("The games that you have played here now work with no network.");
  assert.ok(tables().size === TABLES && ![...tables()].join().includes("aadu"), [...tables()].join());
  await visitor.go("Back");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  host.stop();
  await visitor.open(host.url);
  await visitor.go("Play the computer", "White Tiger, level 8", "Start", "c3");
  await visitor.see("Your turn");
  assert.notEqual(await visitor.letters(), GOAT_ON_C3);
  assert.deepEqual(visitor.errors, []);
});

test("level 8 waits for its tables and says so, and the player is not kept waiting with it", async (t) => {
  let release = () => {};
  const { visitor, page } = await visit(t, (_, host) => (release = holdTables(host)));
  await visitor.go("Play the computer", "White Tiger, level 8", "Start", "c3");
  await visitor.see("waiting for its tables");
  assert.equal(await visitor.letters(), GOAT_ON_C3);
  await visitor.go("Undo");
  await page.locator(".notice", { hasText: "tables" }).waitFor({ state: "detached" });
  await visitor.go("c3");
  await visitor.see("waiting for its tables");
  release();
  await visitor.see("Your turn");
  assert.equal(await page.locator(".notice", { hasText: "tables" }).count(), 0);
});

test("a table that arrives cut short is fetched again, not played with", async (t) => {
  let isWhole = false;
  const { visitor } = await visit(t, (_, host) => {
    const { read } = host;
    host.read = async (path) => (path.endsWith(".bin") && !isWhole ? "cut short" : read(path));
  });
  await visitor.go("Play the computer", "White Tiger, level 8", "Start", "c3");
  await visitor.see("cannot download them");
  isWhole = true;
  await visitor.see("Your turn");
  assert.deepEqual(visitor.errors, []);
});

test("thinking that would never end blocks no touch, and is stopped when it is cancelled", async (t) => {
  let isEndless = true;
  const { visitor, page } = await visit(t, (_, host) => {
    const { read } = host;
    const endless = "onmessage = () => { for (;;) new FileReaderSync().readAsText(new Blob(['x'])); };";
    host.read = async (path) => (path.endsWith("/worker.js") && isEndless ? endless : read(path));
  }, { serviceWorkers: "block" });
  await visitor.go("Play the computer", "Start", "c3");
  await eventually(() => page.workers().length === 1, () => "a worker");
  await visitor.go("Undo");
  await eventually(() => page.workers().length === 0, () => "the worker to stop");
  isEndless = false;
  await visitor.go("c3");
  await visitor.see("Your turn");
});

test("a seed plays the same game as on a phone", async (t) => {
  const selfPlay = await loadEngine((await visit(t)).page);
  const games = readFileSync(new URL("tests/seeded-games.tsv", ROOT), "utf8").trim().split("\n").slice(1);
  assert.ok(games.length > 0);
  for (const game of games) {
    const [rules = "", level, seed = "", moves = ""] = game.split("\t");
    assert.equal(await selfPlay([rules, Number(level), BigInt(seed), moves.split(" ").length]), moves, game);
  }
});

test("the browser's Back closes a dialog, then each screen, then leaves", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start", "c3", "More");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.reload();
  await shows(visitor, GOAT_ON_C3);
  await page.goBack();
  await visitor.go("More", "Learn", "Lessons", "Back", "Back");
  await eventually(() => page.evaluate(() => history.state === 0), () => "the history to follow");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("no entry joins the history between a Back and the next gesture, which would make Chrome skip them all", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start", "c3", "Back", "More", "Learn", "Set up a position", "c3");
  const pushes = await page.evaluateHandle(() => {
    const [{ pushState }, pushed] = [history, /** @type {unknown[]} */ ([])];
    history.pushState = (state) => void (pushed.push(state), pushState.call(history, state, ""));
    return pushed;
  });
  const isBackInPlace = () => page.evaluate(() => history.state === 2);
  await page.evaluate(() => history.back());
  await page.locator("dialog").waitFor();
  await eventually(isBackInPlace, () => "the history to follow");
  await page.evaluate(() => history.back());
  await page.locator("dialog").waitFor({ state: "detached" });
  await eventually(isBackInPlace, () => "the history to follow");
  assert.deepEqual(await pushes.jsonValue(), []);
});

test("before any gesture, Android's Back closes the game that the page opened at, and not the page", async (t) => {
  const exposeWatcher = () => {
    const close = Object.getOwnPropertyDescriptor(CloseWatcher.prototype, "onclose")?.set;
    Object.defineProperty(CloseWatcher.prototype, "onclose", {
      set(listener) {
        close?.call(this, listener);
        addEventListener("android-back", () => this.requestClose(), { once: true });
      },
    });
  };
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(exposeWatcher));
  await visitor.go("Play a friend", "Start", "c3");
  await page.reload();
  await shows(visitor, GOAT_ON_C3);
  await page.evaluate(() => dispatchEvent(new Event("android-back")));
  await visitor.see("Play the computer");
});

test("a move is stored before it is shown, so a killed tab loses nothing", async (t) => {
  const { host, visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start");
  const shownAtEachWrite = await page.evaluateHandle(() => {
    const [{ setItem }, shown] = [Storage.prototype, /** @type {unknown[]} */ ([])];
    Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ value) {
      if (value.includes("c3")) shown.push(document.querySelector("[data-name=c3]")?.getAttribute("data-letter"));
      setItem.call(this, key, value);
    };
    return shown;
  });
  await visitor.go("c3");
  assert.deepEqual(new Set(await shownAtEachWrite.jsonValue()), new Set([""]));

  const [crashed, devtools] = [page.waitForEvent("crash"), await page.context().newCDPSession(page)];
  devtools.send("Page.crash").catch(() => "it cannot answer");
  await crashed;
  const again = new Visitor(await page.context().newPage());
  await again.open(host.url);
  await shows(again, GOAT_ON_C3);
});

test("two tabs that move in one game keep both lines, and a tab catches up when it is next used", async (t) => {
  const { host, visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start", "c3");
  const second = new Visitor(await page.context().newPage());
  await second.open(host.url);
  await second.go("a1", "a2", "b1");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows(visitor, await second.letters());

  await second.go("e5", "e4");
  await page.evaluate(async () => (await import(document.scripts.namedItem("main")?.src ?? "")).send({ TypeMove: { text: "e1e2" } }));
  const files = await eventually(() => page.evaluate(savedFiles), () => "the journal to empty");
  const games = Object.entries(files).flatMap(([name, text]) => (name.startsWith("games/") ? [text] : []));
  assert.deepEqual(games.map((text) => /e5e4|e1e2/.exec(text)?.[0]).sort(), ["e1e2", "e5e4"]);
});

test("a tab that is returned to keeps its own game and its typed text, and takes up the other's settings", async (t) => {
  const { host, visitor, page } = await visit(t);
  const comeBack = () => page.evaluate(() => dispatchEvent(new Event("focus")));
  const settings = () => "the other tab's theme";
  await visitor.go("Play a friend", "Start", "c3");
  const second = new Visitor(await page.context().newPage());
  await second.open(host.url);
  await second.go("Back", "Settings", "Dark", "Back", "Play a friend", "Start", "b2");
  await eventually(() => comeBack().then(() => page.evaluate(() => document.documentElement.style.colorScheme === "dark")), settings);
  assert.equal(await visitor.letters(), GOAT_ON_C3);
  await page.reload();
  await shows(visitor, GOAT_ON_C3);

  await visitor.go("Back", "Play a friend", "Options");
  await page.locator("input").first().fill("Maya");
  await second.go("More", "Settings", "Light");
  await eventually(() => comeBack().then(() => page.evaluate(() => document.documentElement.style.colorScheme === "light")), settings);
  assert.equal(await page.locator("input").first().inputValue(), "Maya");
});

test("a save needs no room for a second copy of its file", async (t) => {
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(refuseDatabase));
  await visitor.go("Play a friend", "Start");
  await page.evaluate(fillStorage, 50);
  await visitor.go("c3");
  assert.equal(await page.locator(".warning").count(), 0);
  await page.reload();
  await shows(visitor, GOAT_ON_C3);
});

test("a result that finds storage full says how to make room, and is recorded once a game is deleted", async (t) => {
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(refuseDatabase));
  await visitor.go("Play a friend", "Start", "c3", "Back", "Play the computer", "Start", "c3");
  await visitor.see("Your turn");
  await page.evaluate(fillStorage, 0);
  await visitor.go("More", "Resign", "Resign");
  await visitor.see("Delete old games under Your games");
  await visitor.go("Back", "Your games", "Delete games", "Player 1 and Player 2", "Delete");
  await page.locator(".warning").waitFor({ state: "detached" });
  await page.reload();
  await visitor.go("Your games", "Results");
  await visitor.see("1 lost");
});

test("with storage full it says so, plays on, and saves when there is room", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start");
  await eventually(() => page.evaluate(savedFiles), () => "the journal to empty");
  await page.evaluate(fillStorage, 0);
  await visitor.go("c3");
  await visitor.see("the storage is full");
  await page.evaluate(() => localStorage.removeItem("other"));
  await page.locator(".warning").waitFor({ state: "detached" });
  await page.reload();
  await shows(visitor, GOAT_ON_C3);
});

test("with storage refused it says so, plays on, and asks before the tab closes", async (t) => {
  const refuse = () => {
    const refusal = () => new DOMException("refused", "SecurityError");
    Object.defineProperty(window, "localStorage", { get() { throw refusal(); } });
    caches.open = () => Promise.reject(refusal());
    navigator.serviceWorker.register = () => Promise.reject(refusal());
  };
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(refuse));
  await visitor.go("Play the computer", "White Tiger, level 8", "Start", "c3");
  await visitor.see("the storage cannot be written to");
  await visitor.see("Your turn");
  assert.deepEqual(visitor.errors, []);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

test("an update in mid-game leaves the game running, and takes over with it at the next opening", async (t) => {
  const NEXT = "0123456789abcdef";
  const { host, visitor, page } = await visit(t);
  await visitor.go("Play the computer", "Start");
  await eventually(() => page.evaluate(isStored, TABLES), () => "the site to be stored");

  const { read } = host;
  host.read = async (path) => {
    assert.ok(!path.startsWith(VERSION), "the old version is gone");
    const file = await read(path.replace(NEXT, VERSION));
    return ["index.html", "sw.js"].includes(path) ? String(file).replaceAll(VERSION, NEXT) : file;
  };
  host.requests = [];
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([(await navigator.serviceWorker.ready).update(), changed]);
  });
  assert.deepEqual(host.requests.filter((path) => path.startsWith("data/")), []);
  await visitor.go("c3");
  await eventually(async () => (await visitor.letters()) !== GOAT_ON_C3, () => "the computer's move");
  const letters = await visitor.letters();
  assert.deepEqual(visitor.errors, []);

  host.stop();
  await page.goto("about:blank");
  await visitor.open(host.url);
  await shows(visitor, letters);
  assert.match((await page.locator("#main").getAttribute("src")) ?? "", new RegExp(NEXT));
});

test("it follows the system's language and dark mode", async (t) => {
  const [host, visitor] = [await Host.start(), await Visitor.arrive(browser, { locale: "ne-NP" })];
  t.after(() => visitor.page.context().close().then(() => host.stop()));
  await visitor.open(host.url);
  const looks = () => visitor.page.evaluate(() => [document.documentElement.lang, document.documentElement.style.colorScheme].join());
  assert.equal(await looks(), "ne,light");
  await visitor.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => (await looks()) === "ne,dark", looks);
});

test("no Tamil word breaks in a list at twice the text size", async (t) => {
  const { page, visitor } = await visit(t, undefined, { viewport: { width: 320, height: 568 } });
  await visitor.go("Settings", "தமிழ்");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await page.setViewportSize({ width: 321, height: 568 });
  await visitor.look();
  assert.deepEqual(await page.evaluate(brokenWords), []);
  await visitor.go("பின்செல்", "மேலும்");
  await visitor.look();
  assert.ok(await page.locator(".list [style*=font-size]").count(), "no word is long enough to test anything");
  assert.deepEqual(await page.evaluate(brokenWords), []);
});

test("a finger places with a sound, and the keyboard and a screen reader play too", async (t) => {
  const countSounds = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.heard = String(this.buffer?.duration);
      start.call(this);
    };
  };
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(countSounds), { hasTouch: true, isMobile: true });
  await visitor.go("Play a friend", "Start");
  await visitor.see("now work with no network");
  await visitor.look();
  const { x, y } = await visitor.find("c3");
  await page.touchscreen.tap(x, y);
  await shows(visitor, GOAT_ON_C3);
  await eventually(() => page.evaluate(() => Number(document.body.dataset.heard) > 0), () => "a sound");

  await page.keyboard.press("u");
  await visitor.go("Player 2 agrees");
  await shows(visitor, GOAT_ON_C3.replace("G", "."));
  await page.getByRole("button", { name: "c3, empty, place a goat" }).evaluate((/** @type {HTMLElement} */ spot) => spot.click());
  await shows(visitor, GOAT_ON_C3);
  assert.match(await page.locator("[aria-live]").innerText(), /c3/);
  assert.deepEqual(visitor.errors, []);
});

test("a shared game is copied with a link, which opens it for someone else, and no host sees it", async (t) => {
  const { host, visitor, page } = await visit(t, undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.go("Play a friend", "Start", "c3", "More", "Share");
  await visitor.see("Copied");
  const message = await page.evaluate(() => navigator.clipboard.readText());
  const fragment = /#bc[\w.]+/.exec(message)?.[0] ?? assert.fail(message);

  assert.ok(message.includes(` ${host.url}${fragment} `), message);

  const friend = await visit(t);
  await eventually(() => friend.page.evaluate(isStored, 0), () => "the site to be stored");
  const ways = [fragment, `?${new URLSearchParams({ text: message })}`, fragment];
  for (const way of ways) {
    await friend.visitor.open(friend.host.url + way);
    await shows(friend.visitor, GOAT_ON_C3);
    assert.equal(friend.page.url(), friend.host.url);
    await friend.page.goBack();
    await friend.visitor.see("Play a friend");
  }
  assert.deepEqual(friend.host.requests.filter((path) => /[?#]/.test(path)), []);
});

test("two browsers play by message, in a new page and in one that is open", async (t) => {
  const options = { permissions: ["clipboard-read", "clipboard-write"] };
  const [first, second] = [await visit(t, undefined, options), await visit(t, undefined, options)];
  /** @param {typeof first} sender */
  const sent = async ({ visitor, page }) => {
    await visitor.see("Copied");
    const message = await page.evaluate(() => navigator.clipboard.readText());
    return /#bc[\w.]+/.exec(message)?.[0] ?? assert.fail(message);
  };
  await first.visitor.go("More", "Play by message", "Start", "c3", "Send");
  const invitation = await sent(first);
  await second.page.goto("about:blank");
  await second.visitor.open(second.host.url + invitation);
  await shows(second.visitor, GOAT_ON_C3);
  await second.visitor.go("a1", "a2", "Send");
  await first.page.evaluate((fragment) => (location.hash = fragment), await sent(second));
  await first.visitor.see("Your turn: place a goat.");
  await second.page.evaluate((fragment) => (location.hash = fragment), invitation);
  await second.visitor.see("You have opened this link already.");
});

test("a share is cancelled by closing the sheet or the last resort's prompt, and not by sending or copying", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start", "c3");
  const cancellations = await page.evaluateHandle(() => {
    const [{ stringify }, seen] = [JSON, { count: 0 }];
    JSON.stringify = (/** @type {any} */ value) => ((seen.count += Number(value === "ShareCancelled")), stringify(value));
    return seen;
  });
  const ways = [
    { sheet: "", copies: false, answer: null, count: 0 },
    { sheet: "AbortError", copies: true, answer: "", count: 1 },
    { sheet: "NotAllowedError", copies: true, answer: null, count: 1 },
    { sheet: "NotAllowedError", copies: false, answer: "", count: 1 },
    { sheet: "NotAllowedError", copies: false, answer: null, count: 2 },
  ];
  for (const way of ways) {
    await page.evaluate(({ sheet, copies, answer }) => {
      navigator.share = () => (sheet ? Promise.reject(new DOMException("", sheet)) : Promise.resolve());
      navigator.clipboard.writeText = () => (copies ? Promise.resolve() : Promise.reject(new Error("refused")));
      window.prompt = () => answer;
    }, way);
    await visitor.go("More", "Share");
    assert.equal((await cancellations.jsonValue()).count, way.count, JSON.stringify(way));
  }
});

test("a job that fails is reported, and can be tried again", async (t) => {
  let isBroken = true;
  const { visitor } = await visit(t, (_, host) => {
    const { read } = host;
    host.read = async (path) => (path.endsWith("/worker.js") && isBroken ? "onmessage = () => postMessage({});" : read(path));
  }, { serviceWorkers: "block" });
  await visitor.go("Play the computer", "Start", "c3");
  await visitor.see("could not finish thinking");
  isBroken = false;
  await visitor.go("Try again");
  await visitor.see("Your turn");
});

for (const [file, contents] of [["core_bg.wasm", "not a module"], ["main.js", ""], ["drawn.js", ""], ["paint.js", "not a script"]]) {
  test(`a page whose ${file} will not load says so`, async (t) => {
    const [host, visitor] = [await Host.start(), await Visitor.arrive(browser)];
    t.after(() => visitor.page.context().close().then(() => host.stop()));
    const { read } = host;
    host.read = async (path) => (path.endsWith(`/${file}`) ? String(contents) : read(path));
    await visitor.page.goto(host.url);
    await visitor.page.getByRole("alert").getByText("cannot run").waitFor();
    assert.equal(await visitor.page.locator("#splash").isVisible(), false);
  });
}

test("pieces and pictures are drawn again when the browser gives back canvases that it lost", async (t) => {
  const allowLoss = () => {
    const [{ getContext }, canvases] = [HTMLCanvasElement.prototype, new Set()];
    Object.assign(HTMLCanvasElement.prototype, {
      /** @this {HTMLCanvasElement} */
      getContext() {
        canvases.add(this);
        return getContext.call(this, "2d");
      },
    });
    addEventListener("lose-canvases", () => {
      const lost = [...canvases];
      for (const canvas of lost) canvas.getContext("2d").reset();
      for (const canvas of lost) canvas.dispatchEvent(new Event("contextrestored"));
    });
  };
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(allowLoss));
  const pixels = () => page.$$eval(".screen:not(.covered) canvas", (all) => all.map((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL()));
  for (const steps of [[], ["Play a friend", "Start", "c3"]]) {
    await visitor.go(...steps);
    await visitor.look();
    const before = await pixels();
    await page.evaluate(() => dispatchEvent(new Event("lose-canvases")));
    assert.ok(before.length > 0 && String(before) === String(await pixels()));
  }
});

test("the audio hardware sleeps in silence and out of sight, and wakes for a sound", async (t) => {
  const showState = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.onstatechange = () => (document.body.dataset.audio = this.state);
      }
    };
  };
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(showState).then(() => page.addInitScript(holdLongTimers)));
  /** @param {string} state */
  const becomes = (state) => page.locator(`body[data-audio=${state}]`).waitFor({ state: "attached" });
  await visitor.go("Play a friend", "Start");
  await becomes("running");
  await page.evaluate(runLongTimers);
  await becomes("suspended");
  await page.evaluate(async () => (await import(document.scripts.namedItem("main")?.src ?? "")).send({ TypeMove: { text: "c3" } }));
  await becomes("running");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await becomes("suspended");
});
