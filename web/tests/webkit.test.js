// Whole games against the computer in WebKit, the engine of every iPhone browser, through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SIZES, eventually } from "./chromium.js";
import { Host, TABLES } from "./host.js";
import { centreOf, drawn, isStored, wording } from "./in-page.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
const [display] = await once(screen.stdout, "data");
const port = await freePort();
const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1", GIO_USE_PROXY_RESOLVER: "dummy" };
const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
after(() => [driver, screen].forEach((child) => child.kill()));

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

class Safari {
  /** @param {string} id */
  constructor(id) {
    this.path = `/session/${id}`;
  }

  static async start() {
    await eventually(() => command("GET", "/status").catch(() => false), () => "WebKitWebDriver");
    return new Safari((await command("POST", "/session", { capabilities: {} })).sessionId);
  }

  /** @param {string} path @param {object} body */
  post(path, body) {
    return command("POST", this.path + path, body);
  }

  /** @template T @param {(...args: any[]) => T} script @param {unknown[]} args @returns {Promise<Awaited<T>>} */
  run(script, ...args) {
    return this.post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Lays the app out at a size, which may be less than the browser's own toolbar allows a window. @param {{ width: number, height: number }} size */
  async resize({ width, height }) {
    await this.post("/window/rect", { x: 0, y: 0, width: Math.max(width, 600), height: height + 100 });
    await this.run((style) => document.getElementById("app")?.style.setProperty("inset", style), `0 calc(100% - ${width}px) calc(100% - ${height}px) 0`);
  }

  /** @param {string} name */
  async press(name) {
    const { x, y } = await eventually(() => this.run(centreOf, name), async () => `"${name}" among ${await this.run(wording)}`);
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses each in turn, with the time that tells a tap from a double tap. @param {string[]} names */
  async go(...names) {
    for (const name of names) {
      await eventually(() => this.run(centreOf, name), async () => `"${name}" among ${await this.run(wording)}`);
      await this.look();
      await this.press(name);
    }
  }

  async look() {
    await this.run(drawn);
    await sleep(400);
  }

  /** Does whatever the points say can be done, and returns the number of taps. */
  async playToTheEnd() {
    for (let taps = 0; taps < 300; taps++) {
      const next = async () => {
        const words = await this.run(wording);
        const offers = ["jump here", "move here", "place a", "pick up"].map((use) => words.filter((label) => /^[a-f]\d, /.test(label) && label.includes(use)));
        const spots = offers.find((spots) => spots.length > 0);
        return words.includes("Rematch") ? "over" : spots?.[(taps * 7) % spots.length]?.slice(0, 2);
      };
      const spot = await eventually(next, async () => `a move among ${await this.run(wording)}`);
      if (spot === "over") return taps;
      await this.press(spot);
    }
    assert.fail("the game does not end");
  }
}

test("WebKit plays a whole game on a phone, and another on a tablet with no network", async (t) => {
  const [host, safari] = [await Host.start(), await Safari.start()];
  t.after(() => command("DELETE", safari.path).finally(() => host.stop()));

  await safari.post("/url", { url: host.url });
  await safari.resize(SIZES.phone);
  await safari.go("Yes, I know it", "Play the computer", "Start");
  await safari.look();
  assert.ok((await safari.playToTheEnd()) >= 5);

  await eventually(() => safari.run(isStored, TABLES), () => "the site to be stored");
  host.stop();
  await safari.post("/refresh", {});
  await safari.resize(SIZES.tablet);
  await safari.go("Rematch");
  await safari.look();
  assert.ok((await safari.playToTheEnd()) >= 5);
});
