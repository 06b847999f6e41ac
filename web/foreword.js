/** Word suggestions for any textarea, text input or rich-text editor. See foreword.d.ts. */

import { engineFor } from "./embedding/engines.js";
import { takeHostOptions } from "./embedding/host-options.js";
import { translateStrings } from "./embedding/strings.js";
import { Refusal } from "./engine/refusal.js";
import { SuggestingField } from "./field/field.js";
import { canSuggestIn } from "./field/kinds.js";
import { withOptions } from "./field/options.js";

/** @import { ChosenEngine } from "./embedding/engines.js" */
/** @import { Offer } from "./field/types.js" */
/** @import { Attachment, LoadingOptions, Options } from "./foreword.js" */
/** @import { Suggestion, SuggestOptions } from "./foreword.js" */

/** @type {WeakSet<Element>} */
const attached = new WeakSet();

/**
 * @param {HTMLElement} field
 * @param {Options} options
 * @returns {Attachment}
 */
export function attach(field, options = {}) {
  if (!field) throw new TypeError("Foreword's attach() was given no element. Check the selector.");
  if (!canSuggestIn(field)) {
    throw new TypeError(
      "Foreword attaches to a textarea, a text or search input or a contenteditable element, " +
        "and never to a field for a password, a one-time code or a payment card.",
    );
  }
  if (attached.has(field)) {
    throw new TypeError("Foreword is already attached to this field. Call detach() first.");
  }
  const [own, fieldOptions] = takeHostOptions(options);
  const engine = engineFor(own);
  const sheet = `${engine.folder}field/bar.css`;
  const suggesting = new SuggestingField(field, engine, { ...fieldOptions, sheet });
  const ending = new AbortController();
  const { signal } = ending;
  attached.add(field);
  report(engine, own, signal);
  if (own.neural) engine.wantNeural();
  if (own.preload) engine.start();

  /** @type {Attachment} */
  const attachment = {
    update(changes) {
      const { container } = suggesting.controller.options;
      const isMoved = (Reflect.get(changes, "container") ?? container) !== container;
      const [fixed] = isMoved ? ["container"] : Object.keys(takeHostOptions(changes)[0]);
      if (fixed) throw new TypeError(`To change Foreword's option "${fixed}", attach it again.`);
      if (!signal.aborted) suggesting.controller.update(changes);
    },
    refresh() {
      if (!signal.aborted) suggesting.controller.refresh();
    },
    detach() {
      if (signal.aborted) return;
      ending.abort();
      attached.delete(field);
      suggesting.detach();
    },
  };
  translateStrings(engine.folder)?.then(() => attachment.update({}));
  return attachment;
}

/**
 * @param {string} text
 * @param {SuggestOptions} options
 * @returns {Promise<Suggestion[]>}
 */
export async function suggest(text, options = {}) {
  if (typeof text !== "string") throw new TypeError("Foreword's suggest() takes a string.");
  const [own, fieldOptions] = takeHostOptions(options);
  const { count, capitals } = withOptions(fieldOptions);
  const engine = engineFor(own);
  if (own.neural) engine.wantNeural();
  engine.start();
  await engine.ready;
  const before = text.slice(-(engine.model?.reach ?? 0));
  const request = { before, after: "", typed: 0, count, capitals, space: true };
  /** @type {Offer[]} */
  const offers = await engine.call("offer", request);
  return offers.map(({ word, replaces }) => ({ word, replaces }));
}

/**
 * @param {ChosenEngine} engine
 * @param {LoadingOptions} callbacks
 * @param {AbortSignal} signal
 */
function report(engine, { onReady, onError }, signal) {
  engine.ready.then(
    (model) => signal.aborted || onReady?.(model),
    (error) => signal.aborted || onError?.(error),
  );
  engine.listen(({ kind, error }) => {
    // A fault in the host's callback must not stop the engine's other listeners.
    if (kind === "neural" && error) queueMicrotask(() => onError?.(Refusal.from(error)));
  }, signal);
}
