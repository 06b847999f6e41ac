/** The host's engine, as another page sees it. If the host has gone, a call brings it back. */

import { EngineState } from "../web/engine/engine-state.js";
import { Refusal } from "../web/engine/refusal.js";
import { runErrand } from "./errands.js";

/** @import { Engine } from "../web/engine/client.js" */
/** @import { Notice, Setup } from "./protocol.js" */

export class RemoteEngine extends EngineState {
  failure = "";
  /** @type {Engine["neural"]} */
  neural = { state: "absent", bytes: 0, share: 0, stored: false, reason: "" };

  #onSetup;
  /** @type {Promise<chrome.runtime.Port> | undefined} */
  #port;
  #calls = 0;
  /** @type {Map<number, {resolve(result: any): void, reject(error: Refusal): void}>} */
  #unanswered = new Map();

  /** @param {(setup: Setup) => void} onSetup */
  constructor(onSetup = () => {}) {
    super();
    this.#onSetup = onSetup;
  }

  get started() {
    return this.#port !== undefined;
  }

  start() {
    this.#port ??= this.#connect();
  }

  /** Let go of the host, until the next call. */
  stop() {
    this.#port?.then((port) => port.disconnect());
    this.#port = undefined;
    const error = new Refusal("Foreword was interrupted. Try again.", { code: "interrupted" });
    for (const { reject } of this.#unanswered.values()) reject(error);
    this.#unanswered.clear();
  }

  /** @type {Engine["call"]} */
  call = (method, ...args) =>
    new Promise((resolve, reject) => {
      const id = ++this.#calls;
      this.start();
      this.#unanswered.set(id, { resolve, reject });
      this.#port?.then((port) => port.postMessage({ id, method, args })).catch(reject);
    });

  /** @type {Engine["send"]} */
  send = (method, ...args) => void this.call(method, ...args).catch(() => {});

  async #connect() {
    await runErrand("wakeHost");
    const port = chrome.runtime.connect();
    port.onMessage.addListener((notice) => this.#hear(notice));
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // Chromium logs it unless it is read.
      this.stop();
    });
    return port;
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if ("setup" in notice) {
      this.#onSetup(notice.setup);
    } else if ("event" in notice) {
      Object.assign(this, notice.state);
      this.announce(notice.event);
    } else {
      const call = this.#unanswered.get(notice.id);
      this.#unanswered.delete(notice.id);
      if (notice.error) call?.reject(Refusal.from(notice.error));
      else call?.resolve(notice.result);
    }
  }
}
