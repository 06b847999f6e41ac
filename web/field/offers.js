/**
 * Keeps a list of offers that fits the text around the caret.
 *
 * After a key press Chromium holds back every message until it has drawn a frame, so an answer
 * asked for then is always a frame behind its letter. Between key presses this therefore asks
 * about the few likeliest next keys and picks. When one of them comes, its answer is already here.
 */

import { essential, isSamePlace, likelyNext } from "./places.js";

/** @import { Engine, Offer, Place } from "./types.js" */

/**
 * @typedef {object} Client
 * @property {() => {count: number, space: boolean, capitals: boolean, phrases: boolean}} options
 * @property {(hasMoved: boolean) => void} onStale The offers are out of date, here or elsewhere.
 * @property {() => void} onList
 * @property {() => void} onPhrase
 * @property {(error: Error) => void} onError
 */

export class Offers {
  /** @type {Offer[]} */
  list = [];
  /** @type {Offer | undefined} */
  phrase;
  /** Whether `list` belongs to earlier text. */
  isBehind = false;
  #engine;
  #client;
  /** @type {Place | undefined} */
  #place;
  /** @type {Place[]} Still to be asked about. */
  #guesses = [];
  /** @type {{place: Place, list: Offer[]}[]} */
  #foreseen = [];
  /** Rises when earlier answers stop being true. */
  #edition = 0;
  #isGuessing = false;

  /**
   * @param {Engine} engine
   * @param {Client} client
   */
  constructor(engine, client) {
    this.#engine = engine;
    this.#client = client;
  }

  get reach() {
    return this.#engine.model?.reach ?? 0;
  }

  /** @param {Place | undefined} place Undefined where nothing can be suggested. */
  follow(place) {
    const next = place && essential(place, this.reach);
    if (!isSamePlace(next, this.#place)) this.#moveTo(next);
  }

  /**
   * Ask again: the model, the user's words or the options may have changed.
   *
   * @param {Place | undefined} place
   */
  renew(place) {
    this.#edition++;
    this.#foreseen = [];
    this.#moveTo(place && essential(place, this.reach));
  }

  /** Offer nothing until the text or the caret changes. */
  dismiss() {
    this.phrase = undefined;
    this.#deliver([]);
  }

  /** Ask for a phrase, if there is none yet. One that is on show never changes. */
  async seekPhrase() {
    const [place, list] = [this.#place, this.list];
    const isWanted = () => this.list === list && !this.isBehind && !this.phrase;
    if (!place || list.length === 0 || !this.#client.options().phrases || !isWanted()) return;
    const asked = this.#engine.call("ask", "field.phrase", [this.#request(place)]);
    const phrase = await asked.catch(() => null);
    if (!phrase || !isWanted()) return;
    this.phrase = phrase;
    this.#client.onPhrase();
  }

  /** @param {Place | undefined} place */
  #moveTo(place) {
    const foreseen = this.#foreseen.find((answer) => isSamePlace(answer.place, place));
    const hasMoved = !isSamePlace(place, this.#place);
    this.#foreseen = [];
    this.#guesses = [];
    this.#place = place;
    this.phrase = undefined;
    this.isBehind = true;
    this.#client.onStale(hasMoved);
    if (foreseen || !place) this.#deliver(foreseen?.list ?? []);
    else this.#ask(place, false);
    // The neural model goes on from here, to a phrase and to the likeliest picks.
    if (foreseen && place) this.#engine.send("arrive", this.#request(place));
  }

  /**
   * @param {Place} place
   * @param {boolean} guess
   */
  async #ask(place, guess) {
    const edition = this.#edition;
    /** @type {Offer[] | Error | null} A guess may go unanswered. */
    const answer = await this.#engine
      .call("offer", { ...this.#request(place), guess })
      .catch((error) => error);
    if (!answer || edition !== this.#edition) return;
    const isAwaited = this.isBehind && isSamePlace(place, this.#place);
    if (Array.isArray(answer)) {
      if (isAwaited) this.#deliver(answer);
      else if (guess) this.#foreseen.push({ place, list: answer });
    } else if (isAwaited) {
      this.#deliver([]);
      this.#client.onError(answer);
    }
  }

  /** @param {Place} place */
  #request(place) {
    const { count, space, capitals } = this.#client.options();
    return { ...place, count, space, capitals };
  }

  /** @param {Offer[]} list */
  #deliver(list) {
    this.list = list;
    this.isBehind = false;
    this.#guesses = this.#place ? likelyNext(this.#place, list) : [];
    // The rest can wait until this key has been drawn.
    setTimeout(() => this.#lookAhead());
    this.#client.onList();
  }

  async #lookAhead() {
    this.seekPhrase();
    if (this.#isGuessing) return;
    this.#isGuessing = true;
    for (let place; (place = this.#guesses.shift()); ) {
      await this.#ask(essential(place, this.reach), true);
    }
    this.#isGuessing = false;
  }
}
