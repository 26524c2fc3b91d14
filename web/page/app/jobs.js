// Jobs in workers. A worker that has finished is kept for the next, and one that is stopped is ended.

import { address, listed } from "./elements.js";

/** @typedef {{ reply?: string, ended?: "done" | "failed" }} Report */

/** @param {WebAssembly.Module} module The program, which every worker runs too. */
export function jobsOf(module) {
  /** @type {Worker | undefined} */
  let spare;

  /**
   * Gives the function that stops the job.
   * @param {string} task
   * @param {boolean} thinks Whether it needs the bots' weights.
   * @param {string} language The files of the language that it is to answer in.
   * @param {(reply?: string) => void} hear
   */
  return function startJob(task, thinks, language, hear) {
    const worker = spare ?? new Worker(address("worker.js"), { type: "module" });
    spare = undefined;
    let isRunning = true;
    /** @param {boolean} isFit */
    const release = (isFit) => {
      if (!isRunning) return;
      isRunning = false;
      worker.onmessage = worker.onerror = null;
      if (isFit && !spare) spare = worker;
      else worker.terminate();
    };
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.ended) release(data.ended === "done");
      hear(data.reply);
    };
    worker.onerror = () => {
      release(false);
      hear();
    };
    worker.postMessage({ module, task, language, files: thinks ? listed("weights") : [] });
    return () => release(false);
  };
}
