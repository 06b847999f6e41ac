/** One attached field: a surface, its controller and the bar that shows its offers. */

import { Bar } from "./bar/bar.js";
import { control } from "./connect.js";
import { surfaceFor } from "./surfaces/choose.js";

/** @import { ControllerOptions } from "./options.js" */
/** @import { Engine } from "./types.js" */

export class SuggestingField {
  controller;
  #attached = new AbortController();

  /**
   * @param {HTMLElement} element One that `canSuggestIn`.
   * @param {Engine} engine
   * @param {Partial<ControllerOptions>} options
   */
  constructor(element, engine, options) {
    const { signal } = this.#attached;
    const surface = surfaceFor(element, signal);
    const { controller, keys } = control(surface, engine, options, signal);
    const bar = new Bar({ surface, controller, keys, engine }, signal);
    this.controller = controller;

    const enter = () => {
      controller.start();
      bar.open();
    };
    const leave = () => {
      bar.close();
      controller.isActive = bar.isDocked;
    };
    element.addEventListener("focus", () => surface.isEditing || enter(), { signal });
    element.addEventListener("blur", () => surface.isEditing || leave(), { signal });
    controller.addEventListener("options", () => (controller.isActive ||= bar.isDocked));
    if (element.matches(":focus")) enter();
    else leave();
    controller.refresh();
  }

  detach() {
    this.#attached.abort();
  }
}
