/**
 * In a content script, Firefox drops the methods of a class that extends EventTarget, as the
 * controller does. The bundler puts this in its place.
 */
export class EventTarget extends globalThis.EventTarget {
  constructor() {
    super();
    Object.setPrototypeOf(this, new.target.prototype);
  }
}
