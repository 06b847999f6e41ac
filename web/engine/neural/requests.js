/** Turning the neural model on and off. Whatever becomes of it, the tables go on answering. */

import { refusalData } from "../refusal.js";
import { importScript } from "../site/download.js";
import { checkDevice, forgetCrashes } from "./memory.js";

/** @import { Bridge } from "../bridge.js" */
/** @import { ModelInUse, NeuralStatus, Tell } from "../protocol.js" */
/** @import { RefusalData } from "../refusal.js" */
/** @import { Site } from "../site/site.js" */
/** @import { Passes } from "./passes.js" */

const GROUP = "neural";
/** @type {Record<string, NeuralStatus["state"]>} By the code of the error that stopped it. */
const STOPPED = { "neural-slow": "slow", "neural-memory": "memory" };

export class NeuralRequests {
  /** @type {Passes | undefined} Set while it is on. */
  passes;
  #parts;
  #wanted = false;
  #suitsModel = false;
  #attempt = new AbortController();
  /** @type {NeuralStatus} */
  #status = { state: "absent", bytes: 0, share: 0, stored: false };

  /** @param {{bridge: Bridge, site: Site, tell: Tell}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {boolean} wanted True also resumes a download, and tries again after a failure. */
  async useNeural(wanted) {
    const stopped = ["slow", "memory", "failed"].includes(this.#status.state);
    if (wanted === this.#wanted && !stopped) return;
    this.#wanted = wanted;
    if (stopped) await forgetCrashes().catch(() => {});
    await this.#restart();
  }

  /** Turn it off, and delete its files from the device. */
  async removeNeural() {
    this.#wanted = false;
    this.#stop();
    if (this.#parts.site.listing.neural) await this.#parts.site.remove(GROUP);
    await this.#restart();
  }

  /** @param {ModelInUse} model Has just come into use. */
  follow(model) {
    const languages = this.#parts.site.listing.neural?.languages ?? [];
    this.#suitsModel = languages.includes(model.wordsLanguage);
    this.#restart();
  }

  #stop() {
    this.passes = undefined;
    this.#attempt.abort();
    this.#attempt = new AbortController();
  }

  async #restart() {
    this.#stop();
    const { site } = this.#parts;
    const { signal } = this.#attempt;
    if (!site.listing.neural) return;
    const kept = await site.kept(GROUP);
    if (signal.aborted) return;
    const bytes = site.sizeOf(site.listing.groups[GROUP]);
    this.#status = { ...this.#status, bytes, share: 0, stored: kept !== "none" };
    if (!this.#suitsModel || !this.#wanted) {
      this.#report({ state: this.#suitsModel ? "off" : "absent" });
      return;
    }
    /** @param {unknown} error */
    const onFailure = (error) => signal.aborted || this.#fail(refusalData(error));
    await this.#start(kept === "all", signal, onFailure).catch(onFailure);
  }

  /**
   * @param {boolean} downloaded
   * @param {AbortSignal} signal
   * @param {(error: unknown) => void} onFailure
   */
  async #start(downloaded, signal, onFailure) {
    const { site, tell } = this.#parts;
    checkDevice();
    if (!downloaded) {
      this.#report({ state: "downloading", stored: true });
      const onChunk = site.progress(site.listing.groups[GROUP], (share) => {
        if (!signal.aborted) this.#report({ share });
      });
      await site.keep(GROUP, { onChunk, signal });
    }
    signal.throwIfAborted();
    this.#report({ state: "starting", share: 1 });
    /** @type {typeof import("./start.js")} */
    const { startNeural } = await importScript("engine/neural/start.js");
    const onIdle = () => tell({ kind: "refined" });
    const passes = await startNeural(this.#parts, signal, { onIdle, onFailure });
    await passes.run(); // The model reads its opening.
    signal.throwIfAborted();
    this.passes = passes;
    this.#report({ state: "on" });
  }

  /** @param {RefusalData} error */
  #fail(error) {
    this.#stop();
    this.#report({ state: STOPPED[error.code] ?? "failed" }, error);
  }

  /**
   * @param {Partial<NeuralStatus>} changes
   * @param {RefusalData} [error]
   */
  #report(changes, error) {
    this.#status = { ...this.#status, ...changes };
    this.#parts.tell({ kind: "neural", status: this.#status, error });
  }
}
