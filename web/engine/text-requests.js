/** What a page can ask about a text. Each public method is one request. */

import { inTurn } from "./turns.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { NeuralRequests } from "./neural/requests.js" */
/** @import { StoredWords } from "./words.js" */

export class TextRequests {
  #bridge;
  #words;
  #neural;

  /**
   * @param {{bridge: Bridge, words: StoredWords}} parts
   * @param {NeuralRequests} neural
   */
  constructor({ bridge, words }, neural) {
    this.#bridge = bridge;
    this.#words = words;
    this.#neural = neural;
  }

  /**
   * What `field.offer` answers, after a brief wait for the neural model if that is on.
   *
   * @param {{before: string, count: number, guess?: boolean}} request Python reads more of it.
   *   A `guess` is about a place that the caret may come to.
   * @returns {Promise<any>} null for a guess whose answer the neural model would still change.
   */
  async offer(request) {
    const { passes } = this.#neural;
    if (passes && !(await passes.awaitFinal(request)) && request.guess) return null;
    return inTurn(() => this.#call("field.offer", [request]));
  }

  /**
   * The caret has come to a place whose offers were guessed. The neural model runs on from there.
   *
   * @param {{before: string, count: number}} request
   */
  async arrive(request) {
    await this.#neural.passes?.awaitFinal(request);
  }

  /**
   * Call a function of `py_model.bridge` that stores nothing.
   *
   * @param {string} name
   * @param {unknown[]} args
   * @param {Uint8Array} [data] Goes before `args`.
   * @returns {Promise<any>}
   */
  async ask(name, args = [], data = undefined) {
    const call = () => inTurn(() => this.#call(name, args, data));
    const answer = await this.#bridge.withPackages(call);
    this.#neural.passes?.runSoon();
    return answer;
  }

  /** @param {Parameters<Bridge["call"]>} call */
  #call(...call) {
    this.#words.postpone();
    return this.#bridge.call(...call);
  }
}
