/** Gives a text field a controller and the hardware keys, and draws nothing. */

import { Controller } from "./controller.js";
import { Keys } from "./keys.js";
import { TextareaSurface } from "./surfaces/textarea.js";

/** @import { ControllerOptions } from "./options.js" */
/** @import { Engine, Surface } from "./types.js" */

/**
 * For those who draw the offers themselves.
 *
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {Engine} engine
 * @param {Partial<ControllerOptions>} options
 * @param {AbortSignal} signal Disconnects it.
 */
export function connect(field, engine, options = {}, signal = new AbortController().signal) {
  const { controller } = control(new TextareaSurface(field, signal), engine, options, signal);
  controller.start();
  return controller;
}

/**
 * @param {Surface} surface
 * @param {Engine} engine
 * @param {Partial<ControllerOptions>} options
 * @param {AbortSignal} signal
 */
export function control(surface, engine, options, signal) {
  const { element } = surface;
  const page = element.ownerDocument;
  const controller = new Controller(surface, engine, options, signal);
  const keys = new Keys(element, controller, engine, signal);

  element.addEventListener("blur", () => surface.isEditing || controller.rest(), { signal });
  page.addEventListener("visibilitychange", () => controller.rest(), { signal });
  for (const type of ["copy", "cut"]) {
    element.addEventListener(type, () => controller.finish(), { signal });
  }
  const isOurs = (/** @type {Event} */ { target }) => target === element.closest("form");
  const early = { signal, capture: true };
  page.addEventListener("submit", (event) => isOurs(event) && controller.finish(), early);
  // A form is reset only after its event.
  const refreshSoon = () => setTimeout(() => controller.refresh());
  page.addEventListener("reset", (event) => isOurs(event) && refreshSoon(), early);
  return { controller, keys };
}
