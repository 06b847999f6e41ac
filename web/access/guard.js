/** Against tremor: after one press, others are ignored for a while. */

export class Guard {
  #last = -Infinity;

  /**
   * Whether a press counts. One that does starts the wait again.
   *
   * @param {number} milliseconds
   */
  admits(milliseconds) {
    const now = performance.now();
    if (now - this.#last < milliseconds) return false;
    this.#last = now;
    return true;
  }
}
