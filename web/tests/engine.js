// The engine alone, in a page: a new instance of the site's module, with every file at hand.

/** @import { Page } from "playwright-core" */
/** @typedef {[rules: string, level: number, seed: bigint, plies: number, nodes?: number]} Game */

/** Returns a way to call `selfPlay`. The clock is stopped, so that a busy machine cuts no search short. @param {Page} page */
export async function loadEngine(page) {
  const core = await page.evaluateHandle(async () => {
    const beside = (/** @type {string} */ name) => new URL(name, document.scripts.namedItem("main")?.src).href;
    const [core, data] = [await import(beside("core.js?again")), await import(beside("data.js"))];
    /** @type {{ name: string }[]} */
    const catalogue = await (await fetch(beside("data.json"))).json();
    await Promise.all([core.default({ module_or_path: await (await fetch(beside("core_bg.wasm"))).arrayBuffer() }), data.storeAll(catalogue.map(({ name }) => name))]);
    const files = new Map();
    for (const [name, file] of data.files) files.set(name, new Uint8Array(await file.arrayBuffer()));
    core.useFiles({ read: (/** @type {string} */ name) => files.get(name) });
    performance.now = () => 0;
    return core;
  });
  return (/** @type {Game} */ game) => core.evaluate((core, game) => String(core.selfPlay(...game)), game);
}
