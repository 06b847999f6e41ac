/** Taps and clicks on the bar. They never take the focus, so an on-screen keyboard stays up. */

/** Nobody reads a new word this quickly, so a second press on the same slot is a slip. */
const BOUNCE_MS = 250;

/**
 * @param {HTMLElement} bar
 * @param {AbortSignal} signal
 * @param {{onPick(word: string): void, onRelease(): void}} listeners
 */
export function watchPresses(bar, signal, { onPick, onRelease }) {
  /** @type {string | undefined} The kind of pointer that is down. */
  let pointer;
  /** A touch has been dealt with, though the browser may yet send a click for it. */
  let clickIsSpent = false;
  /** @type {{slot: EventTarget | null, time: number} | undefined} */
  let lastPick;
  let isBounce = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let releasing;

  /** @param {Event} [event] The one that ends a press on a slot. */
  function release(event) {
    const { suggestion, phrase } = /** @type {HTMLElement} */ (event?.target)?.dataset ?? {};
    const word = isBounce ? undefined : (suggestion ?? phrase);
    if (event) lastPick = { slot: event.target, time: event.timeStamp };
    pointer = undefined;
    isBounce = false;
    onRelease();
    if (word !== undefined) onPick(word);
  }

  /** @param {PointerEvent} event */
  function press({ button, pointerType, target, timeStamp }) {
    isBounce = lastPick?.slot === target && timeStamp - lastPick.time < BOUNCE_MS;
    clickIsSpent = false;
    clearTimeout(releasing); // It was for the press before, and would end this one.
    if (button === 0) pointer = pointerType;
  }

  /**
   * A slow or shaky touch is no "click" to the browser. Here any touch picks that ends on the
   * suggestion where it began.
   *
   * @param {TouchEvent} event
   */
  function liftFinger(event) {
    if (!pointer) return;
    if (event.cancelable) event.preventDefault();
    else clickIsSpent = true;
    const { clientX: x, clientY: y } = event.changedTouches[0];
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    const stayed = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    release(stayed ? event : undefined);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!clickIsSpent) release(event);
    clickIsSpent = false;
  }

  /** The "click" or "touchend" that follows must still find the word that was pressed. */
  function releaseSoon() {
    if (pointer) releasing = setTimeout(() => pointer && release(), 100);
  }

  const options = { signal };
  bar.addEventListener("pointerdown", press, options);
  bar.addEventListener("mousedown", (event) => event.preventDefault(), options);
  bar.addEventListener("contextmenu", (event) => pointer && event.preventDefault(), options);
  bar.addEventListener("touchend", liftFinger, options);
  bar.addEventListener("click", click, options);
  const early = { signal, capture: true };
  bar.ownerDocument.addEventListener("pointerup", releaseSoon, early);
  bar.ownerDocument.addEventListener("pointercancel", () => pointer && release(), early);
  bar.ownerDocument.addEventListener("keydown", () => (lastPick = undefined), early);
  return { isPressed: () => pointer !== undefined };
}
