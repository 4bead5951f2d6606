// Chromium, and someone who uses the app in it.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { centreOf, drawn, wording } from "./in-page.js";

export const SIZES = { phone: { width: 360, height: 720 }, tablet: { width: 1100, height: 800 } };
/** Only a test that is about to fail waits this long. */
const PATIENCE_MS = 90_000;

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"] });
}

/** Resolves with the first true value of `check`. @template T @param {() => T | Promise<T>} check @param {() => unknown} describe */
export async function eventually(check, describe) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`waited in vain for ${await describe()}`);
}

export class Visitor {
  /** Errors on the console, breaches of the content security policy among them. @type {string[]} */
  errors = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** With a profile of their own. @param {Browser} browser @param {BrowserContextOptions} [options] */
  static async arrive(browser, options) {
    const context = await browser.newContext({ viewport: SIZES.phone, locale: "en", timezoneId: "UTC", ...options });
    // As for a site that is often visited. Otherwise Home would warn after each test's first game.
    await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
    return new Visitor(await context.newPage());
  }

  /** @param {string} url */
  async open(url) {
    await this.page.goto(url);
    await this.started();
  }

  async started() {
    await eventually(() => this.page.evaluate(() => document.querySelector(".screen") !== null), () => `a screen: ${this.errors}`);
  }

  wording() {
    return this.page.evaluate(wording);
  }

  /** Waits for some words. @param {string} text */
  async see(text) {
    const isShown = async () => (await this.wording().catch(() => [])).some((words) => words.includes(text));
    await eventually(isShown, async () => `"${text}" among ${await this.wording()} ${this.errors}`);
  }

  /** The middle of a button with this label or a spot with this name. @param {string} name */
  async find(name) {
    return (await this.page.evaluate(centreOf, name)) ?? assert.fail(`no "${name}" to press among ${await this.wording()}`);
  }

  /** @param {string} name */
  async press(name) {
    const { x, y } = await this.find(name);
    await this.page.mouse.click(x, y);
  }

  /** Presses each in turn, leaving the time that tells a tap from the second of a double tap. @param {string[]} names */
  async go(...names) {
    for (const name of names) {
      await eventually(() => this.page.evaluate(centreOf, name), async () => `"${name}" among ${await this.wording()}`);
      await this.look();
      await this.press(name);
    }
  }

  /** A player takes a moment over what has just been drawn, and the app ignores a touch that does not. */
  async look() {
    await this.page.evaluate(drawn);
    await sleep(400);
  }

  letters() {
    return this.page.$$eval(".drawn .spot", (spots) => spots.map((spot) => spot.getAttribute("data-letter") || ".").join(""));
  }
}
