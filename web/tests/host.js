// A static host on the loopback address, which keeps the site in a folder and sends no special header.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const ROOT = new URL("../../", import.meta.url);
export const SITE = new URL("target/web/", ROOT);
/** How many of the site's tables are Bagh-Chal's. */
export const TABLES = 5;
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

export class Host {
  url = "";
  /** Every path that was asked for, without the folder. @type {string[]} */
  requests = [];
  /** What to send for a path. A test may put its own in. @type {(path: string) => Promise<Buffer | string>} */
  read = (path) => readFile(new URL(path, SITE));
  /** The `Cache-Control` of every answer. */
  caching = "no-store";

  #server = createServer(async ({ url = "" }, response) => {
    const path = url.slice(FOLDER.length).replace(/^(\?|$)/, "index.html$1");
    this.requests.push(path);
    const body = url.startsWith(FOLDER) && (await this.read(path).catch(() => undefined));
    const type = TYPES[extname(path.replace(/\?.*/, ""))] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": this.caching }).end(body || "");
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.url = `http://127.0.0.1:${port}${FOLDER}`;
    return host;
  }

  /** From now on the site cannot be reached. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
