/** A page's handle on the worker, which all its fields share. */

import { errorText } from "../ui/translate.js";
import { wrap } from "./calls.js";
import { EngineState } from "./engine-state.js";
import { Refusal } from "./refusal.js";

/** @import { Remote } from "comlink" */
/** @import { EngineEvent, NeuralStatus } from "./protocol.js" */
/** @import { Requests, StartOptions } from "./protocol.js" */
/** @import { RefusalData } from "./refusal.js" */
/** @import { Door } from "./worker.js" */

/** The failures that a header on the worker's script can cause. */
const BLOCKED = ["no-worker", "python-not-started", "script-not-loaded"];
/** The requests whose effect lasts, so that a new worker must be given them again. */
const STANDING = ["keepWords", "useNeural"];

export class Engine extends EngineState {
  #assets;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<Remote<Door>> | undefined} */
  #door;
  /** @type {Refusal | undefined} */
  #failure;
  /** @type {{status: NeuralStatus, error?: RefusalData}} */
  #neural = { status: { state: "absent", bytes: 0, share: 0, stored: false } };
  /** @type {Set<(error: Refusal) => void>} Each ends a call that has no answer yet. */
  #unanswered = new Set();
  /** @type {Map<string, unknown[]>} The latest arguments of each of those. */
  #standing = new Map();

  /** @param {{assets?: string | URL}} options `assets` is the folder of a site, on this origin. */
  constructor({ assets } = {}) {
    super();
    this.#assets = assets;
  }

  get started() {
    return this.#door !== undefined;
  }

  /** Why Python did not start, or "". */
  get failure() {
    return this.#failure ? errorText(this.#failure) : "";
  }

  /** @returns {NeuralStatus & {reason: string}} With the reason why it stopped, or "". */
  get neural() {
    const { status, error } = this.#neural;
    return { ...status, reason: error ? errorText(error) : "" };
  }

  /**
   * Start Python, unless it has been started.
   *
   * @param {StartOptions} options
   */
  start(options = {}) {
    if (this.#door || this.#failure) return;
    this.#open(this.#startTwice(options));
    addEventListener("pagehide", ({ persisted }) => persisted && this.#sleep(options));
  }

  /** End the worker for good. Words that are not yet saved are lost, so save them first. */
  stop() {
    this.#fail(stopped());
  }

  /**
   * Make one of the worker's requests. It rejects with a Refusal, which is written for the user.
   *
   * @template {keyof Requests} Method
   * @param {Method} method
   * @param {Parameters<Requests[Method]>} args
   * @returns {Promise<Awaited<ReturnType<Requests[Method]>>>}
   */
  call(method, ...args) {
    this.start();
    if (this.#failure) return Promise.reject(this.#failure);
    if (STANDING.includes(method)) this.#standing.set(method, args);
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      this.#door
        ?.then((door) => /** @type {any} */ (door.call(method, args)))
        .then(resolve, reject)
        .finally(() => this.#unanswered.delete(reject));
    });
  }

  /**
   * Like `call`, for work whose failure the worker reports as an event.
   *
   * @template {keyof Requests} Method
   * @param {Method} method
   * @param {Parameters<Requests[Method]>} args
   */
  send(method, ...args) {
    this.call(method, ...args).catch(() => {});
  }

  /** @param {Promise<Remote<Door>>} door */
  #open(door) {
    this.#door = door;
    door.catch((error) => this.#fail(error));
  }

  /**
   * The page is being kept for the Back button. Frozen with it, the worker would hold on to its
   * memory, and WebKit would let it lock the next page out of the database. So another takes its
   * place if the page comes back.
   *
   * @param {StartOptions} first
   */
  #sleep(first) {
    if (this.#failure) return;
    this.#end(stopped());
    const { model, language } = this;
    const options = model && !first.modelUrl ? { model: model.id, language } : first;
    const shown = new Promise((wake) => addEventListener("pageshow", wake, { once: true }));
    this.#open(shown.then(() => this.#startTwice(options)));
    for (const [method, args] of this.#standing) Reflect.apply(this.send, this, [method, ...args]);
  }

  /** @param {Refusal} error What each call that has no answer is given. */
  #end(error) {
    this.#worker?.terminate();
    for (const reject of this.#unanswered) reject(error);
    this.#unanswered.clear();
  }

  /**
   * A saved script keeps its headers, even a policy that the host has since put right. So after a
   * failure the worker's script is fetched anew, and tried once more.
   *
   * @param {StartOptions} options
   */
  async #startTwice(options) {
    const script = this.#assets
      ? new URL("engine/worker.js", new URL(`${this.#assets}`.replace(/\/?$/, "/"), location.href))
      : new URL("worker.js", import.meta.url);
    try {
      return await this.#startWorker(script, options);
    } catch (error) {
      if (!BLOCKED.includes(/** @type {Refusal} */ (error).code)) throw error;
      this.#worker?.terminate();
      await fetch(script, { cache: "reload" })
        .then((response) => response.blob())
        .catch(() => {});
      if (this.#failure) throw this.#failure;
      return this.#startWorker(script, options);
    }
  }

  /**
   * @param {URL} script
   * @param {StartOptions} options
   * @returns {Promise<Remote<Door>>}
   */
  #startWorker(script, options) {
    return new Promise((resolve, reject) => {
      try {
        this.#worker = new Worker(script, { type: "module" });
      } catch {
        throw noWorker();
      }
      this.#worker.onerror = () => reject(noWorker());
      this.#worker.onmessage = ({ data }) => "kind" in data && this.#hear(data);
      /** @type {Remote<Door>} */
      const door = wrap(this.#worker);
      door.start(options).then(() => resolve(door), reject);
    });
  }

  /** @param {Refusal} error */
  #fail(error) {
    if (this.#failure) return;
    this.#failure = error;
    this.#end(error);
    this.#hear({ kind: "failed", error });
  }

  /** @param {EngineEvent} event */
  #hear(event) {
    if (event.kind === "loading") this.progress = event.share;
    if (event.kind === "neural") this.#neural = event;
    if (event.kind === "languages") {
      this.languages = event.languages;
      this.language = event.language;
    }
    if (event.kind === "model") {
      this.model = event.model;
      this.language = event.model.shipped || this.language;
    }
    const reason = event.error ? errorText(event.error) : "";
    this.announce({ ...event, reason });
  }
}

function stopped() {
  return new Refusal("Suggestions have been stopped.", { code: "engine-stopped" });
}

function noWorker() {
  return new Refusal(
    "Foreword's worker did not start. Check that the whole engine folder is on the same server " +
      "as this page, with .js files served as text/javascript, then reload.",
    { code: "no-worker" },
  );
}

/** The engine of the site that this script is in. */
export const engine = new Engine();
