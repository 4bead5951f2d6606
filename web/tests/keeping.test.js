// Where a browser keeps what is saved, and how files and pictures leave it and come in.

/** @import { Visitor } from "./chromium.js" */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { eventually } from "./chromium.js";
import { ROOT } from "./host.js";
import { refuseDatabase, savedFiles } from "./in-page.js";
import { GOAT_ON_C3, shows, visit } from "./visit.js";

const BACKUP = readFileSync(new URL("tests/backups/v1.json", ROOT));

/** @param {Visitor} visitor @param {string[]} names */
async function downloaded(visitor, ...names) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.go(...names)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** @param {Visitor} visitor @param {Buffer} buffer */
async function restore(visitor, buffer) {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.go("Settings", "Backup", "Restore from a backup")]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

/** @param {Visitor} visitor */
const stored = (visitor) => eventually(() => visitor.page.evaluate(savedFiles), () => "the journal to empty");

test("what an earlier release kept in localStorage moves to the database, whole", async (t) => {
  const { visitor, page } = await visit(t);
  const folder = new URL("tests/saved/v1/games/", ROOT);
  const games = Object.fromEntries(readdirSync(folder).map((name) => [`games/${name}`, readFileSync(new URL(name, folder), "utf8")]));
  await page.evaluate((games) => Object.entries(games).forEach(([name, text]) => localStorage.setItem(`baghchal/${name}`, text)), games);
  await page.reload();
  await visitor.see("Continue");
  const files = await stored(visitor);
  assert.deepEqual(Object.keys(games).map((name) => files[name]), Object.values(games));

  await page.addInitScript(refuseDatabase);
  await page.reload();
  await page.getByText("Saved games are kept.").first().waitFor();
});

test("a move is kept though the page dies before the database has it, and a deleted game stays deleted", async (t) => {
  const { visitor, page } = await visit(t);
  await visitor.go("Play a friend", "Start");
  await stored(visitor);
  await page.evaluate(refuseDatabase);
  await visitor.go("c3");
  await page.reload();
  await shows(visitor, GOAT_ON_C3);
  await stored(visitor);
  await page.evaluate(refuseDatabase);
  await visitor.go("Back", "Your games", "Delete games", "Player 1 and Player 2", "Delete");
  await page.reload();
  await visitor.go("Your games");
  await visitor.see("Each game that you play is kept here");
  assert.deepEqual(Object.keys(await stored(visitor)).filter((name) => name.startsWith("games/")), []);
});

test("a browser that will not promise is asked after the first move, and the player is offered a backup once", async (t) => {
  const refuse = () => (navigator.storage.persist = async () => (sessionStorage.setItem("asked", "yes"), false));
  const { visitor, page } = await visit(t, ({ page }) => page.addInitScript(refuse));
  await visitor.go("Play a friend", "Start");
  assert.equal(await page.evaluate(() => sessionStorage.getItem("asked")), null);
  await visitor.go("c3", "More", "Resign", "Player 2 resigns", "Back");
  await visitor.see("This browser may erase your games");
  const backup = await downloaded(visitor, "Save a backup");
  assert.match(backup.name, /^baghchal-backup-[\d-]+\.json$/);
  await page.reload();
  await visitor.go("Your games", "Back", "Lessons");

  const other = await visit(t);
  await restore(other.visitor, backup.bytes);
  await other.visitor.see("Added 1 game.");
});

test("a backup of more games than localStorage could hold is restored, and kept", async (t) => {
  const { visitor, page } = await visit(t);
  const { contents } = JSON.parse(String(BACKUP));
  const [{ game }] = contents.games;
  contents.games = Array.from({ length: 10_000 }, (_, seed) => ({ file: `games/${seed}.json`, game: { ...game, seed } }));
  /** @type {(key: string, value: any) => unknown} */
  const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]])) : value);
  const check = crc32([...contents.players, ...contents.games, ...contents.tournaments].map((item) => JSON.stringify(item, sorted)).join(""));
  await restore(visitor, Buffer.from(JSON.stringify({ baghchal_backup: 1, check, contents })));
  const started = Date.now();
  await visitor.see("Added 10000 games.");
  const texts = Object.values(await stored(visitor));
  t.diagnostic(`restored in ${Date.now() - started} ms`);
  assert.ok(texts.join("").length > 5 << 20);
  await page.reload();
  const { bytes } = await downloaded(visitor, "Settings", "Backup", "Save a backup");
  assert.equal(JSON.parse(String(bytes)).contents.games.length, 10_000);
  assert.deepEqual(visitor.errors, []);
});

test("a turn is shared with a picture where the browser can, and Paste takes the clipboard", async (t) => {
  const { visitor, page } = await visit(t);
  const shared = await page.evaluateHandle(() => {
    /** @type {ShareData[]} */
    const shared = [];
    Object.assign(navigator, { canShare: () => true, share: async (/** @type {ShareData} */ data) => void shared.push(data) });
    return shared;
  });
  await visitor.go("More", "Play by message", "Start", "c3", "Send");
  const [text, width] = await shared.evaluate(async ([data]) => [data?.text, (await createImageBitmap(data?.files?.[0] ?? new Blob())).width]);
  assert.equal(width, 800);

  const friend = await visit(t, undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  await friend.page.evaluate((text) => navigator.clipboard.writeText(text), String(text));
  await friend.visitor.go("More", "Play by message", "Paste a link");
  await shows(friend.visitor, GOAT_ON_C3);
});

test("a tournament's picture and spreadsheet are downloaded where there is no share sheet", async (t) => {
  const { visitor, page } = await visit(t);
  await restore(visitor, BACKUP);
  await visitor.see("Added 1 tournament.");
  await page.reload();
  await visitor.go("More", "Tournaments", "Swiss", "The table");
  assert.equal(String((await downloaded(visitor, "Share a picture")).bytes.subarray(1, 4)), "PNG");
  assert.match(String((await downloaded(visitor, "Save as CSV")).bytes), /^\ufeff"Place","Name"/);
  assert.deepEqual(visitor.errors, []);
});
