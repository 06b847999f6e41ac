import { settings } from "../shared/settings.js";

/**
 * Tie each switch, radio button and slider to the setting that it is named after.
 *
 * @param {ParentNode} panel
 */
export function bindSettings(panel) {
  for (const input of panel.querySelectorAll("input")) {
    if (!Object.hasOwn(settings.current, input.name)) continue;
    const name = /** @type {keyof typeof settings.current} */ (input.name);
    const value = () =>
      typeof settings.current[name] === "number" ? Number(input.value) : input.value;
    input.onchange = () =>
      settings.change({ [name]: input.type === "checkbox" ? input.checked : value() });
    settings.follow((values) => {
      if (input.type === "range") input.value = `${values[name]}`;
      else input.checked = values[name] === (input.type === "checkbox" || value());
    });
  }
}
