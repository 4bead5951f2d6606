// Runs the core's jobs in a Web Worker, one at a time.

/** @import { Shell } from "./core.js" */
/** @import { Job, Report } from "./types.js" */
import { files, load } from "./data.js";

/** A cancelled job gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;
/** A shorter wait for a file is not worth a notice. */
const QUIET_MS = 400;
const RETRY_MS = 3000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  /** Set while a job is in hand. @type {(() => void) | undefined} */
  #cancel;

  /**
   * @param {WebAssembly.Module} module
   * @param {Shell} shell
   * @param {() => void} onDone
   * @param {(message?: string) => void} onWait gets the id of the message that says what it waits for
   */
  constructor(module, shell, onDone, onWait) {
    this.module = module;
    this.shell = shell;
    this.onDone = onDone;
    this.onWait = onWait;
  }

  /** Call after each event: it drops a job that is no longer wanted, or starts the next. */
  catchUp() {
    if (this.#cancel) return this.shell.jobIsWanted() || this.#cancel();
    const request = this.shell.nextJob();
    if (request) this.#see(request);
  }

  /** Sees a job through, with a new worker after each file that it turns out to need. @param {Uint8Array} request */
  async #see(request) {
    /** @type {Promise<undefined>} */
    const cancelled = new Promise((resolve) => (this.#cancel = () => resolve(undefined)));
    /** @type {Report | undefined} */
    let report;
    do {
      report = await Promise.race([this.#run(request), cancelled.then(() => pause(GRACE_MS))]);
      if (!report?.answer) {
        this.#worker?.terminate();
        this.#worker = undefined;
      }
      if (report?.missing) await this.#waitFor(report.missing, cancelled);
      if (report?.unreachable) await this.#retryLater(cancelled);
    } while ((report?.missing || report?.unreachable) && this.shell.jobIsWanted());
    // First, because taking down the notice is an event, which may start the next job.
    this.shell.finishJob(report?.answer);
    this.#cancel = undefined;
    this.onWait();
    this.onDone();
  }

  /** @param {Uint8Array} request @returns {Promise<Report>} */
  #run(request) {
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    return new Promise((resolve) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => resolve({ unreachable: true });
      worker.postMessage(/** @satisfies {Job} */ ({ module: this.module, files, request }));
    });
  }

  /** @param {string} name @param {Promise<undefined>} cancelled */
  async #waitFor(name, cancelled) {
    while (!files.has(name) && this.shell.jobIsWanted()) {
      const notice = setTimeout(() => this.onWait("web-downloading"), QUIET_MS);
      const failure = await Promise.race([load(name).catch((error) => error), cancelled]);
      clearTimeout(notice);
      if (failure) await this.#retryLater(cancelled);
    }
  }

  /** @param {Promise<undefined>} cancelled */
  #retryLater(cancelled) {
    this.onWait("web-download-failed");
    return Promise.race([pause(RETRY_MS), cancelled]);
  }
}
