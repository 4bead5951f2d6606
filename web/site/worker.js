// The Web Worker that thinks: a second instance of the page's module, with a memory of its own.

/** @import { Job, Report } from "./types.js" */
import { initSync, think, useFiles } from "./core.js";

/** @type {Job["files"]} */
let files = new Map();
/** @type {string | undefined} */
let missing;

/** @param {string} name */
function read(name) {
  const file = files.get(name);
  if (file) return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  // To go on without it would be to play worse. The page runs the job again when the file has come.
  missing = name;
  throw new Error(`${name} has not arrived`);
}

/** @type {(job: Job) => Report} */
function run(job) {
  files = job.files;
  try {
    initSync({ module: job.module });
    useFiles({ read });
    return { answer: think(job.request) };
  } catch (error) {
    if (!missing) console.error(error);
    return { missing };
  }
}

addEventListener("message", (event) => postMessage(run(event.data)));
