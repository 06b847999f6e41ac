/** A record of settings, as they stand in all tabs. */

/** @import { StoredRecord } from "./record.js" */

/** @template {object} T */
export class Choices {
  /** @type {T} */
  current;
  #record;
  #usable;
  /** @type {((values: T) => void)[]} */
  #listeners = [];

  /**
   * @param {StoredRecord<T>} record
   * @param {(values: T) => T} usable Settings can come from a file. This puts right any that other
   *   code would refuse.
   */
  constructor(record, usable) {
    this.#record = record;
    this.#usable = usable;
    this.current = usable(record.read());
    record.watch(() => this.#adopt(record.read()));
  }

  /** @param {Partial<T>} changes */
  change(changes) {
    this.#adopt({ ...this.current, ...changes });
    this.#record.write(this.current);
  }

  /** @param {(values: T) => void} listener Called now, and after every change. */
  follow(listener) {
    this.#listeners.push(listener);
    listener(this.current);
  }

  /** @param {T} values */
  #adopt(values) {
    this.current = this.#usable(values);
    for (const listener of this.#listeners) listener(this.current);
  }
}
