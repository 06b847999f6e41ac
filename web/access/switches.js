/** Presses of a switch, whatever the device takes it for: a key, a click or tap, or a gamepad. */

/**
 * @typedef {object} Press
 * @property {string} id The same for each press of one switch: "key:Space", "mouse:0", "tap:left",
 *   "gamepad:2".
 * @property {KeyboardEvent | PointerEvent} [event]
 */

const GAMEPAD_POLL_MS = 16;
const MODIFIERS = ["Alt", "AltGraph", "Control", "Meta", "Shift"];

/**
 * @param {(press: Press) => boolean} isSwitch What is not a switch keeps its usual effect.
 * @param {(press: Press) => void} onPress
 */
export function listenForSwitches(isSwitch, onPress) {
  const options = { capture: true };
  /** @type {Set<string>} Keys that went down as switches. */
  const held = new Set();
  let pointerIsSwitch = false;

  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || MODIFIERS.includes(event.key)) return;
    const press = { id: `key:${event.code || event.key}`, event };
    // A switch that is held is one press, even if that press has ended scanning.
    if (event.repeat && held.has(press.id)) return swallow(event);
    if (event.repeat || !isSwitch(press)) return;
    swallow(event);
    held.add(press.id);
    onPress(press);
  }

  /** @param {KeyboardEvent} event */
  function keyUp(event) {
    if (held.delete(`key:${event.code || event.key}`)) swallow(event);
  }

  /** @param {PointerEvent} event */
  function pointerDown(event) {
    const side = event.clientX < innerWidth / 2 ? "left" : "right";
    const id = event.pointerType === "mouse" ? `mouse:${event.button}` : `tap:${side}`;
    pointerIsSwitch = isSwitch({ id, event });
    if (!pointerIsSwitch) return;
    swallow(event);
    // A hand that comes down touches with several fingers.
    if (event.isPrimary) onPress({ id, event });
  }

  /** @param {MouseEvent} event */
  function afterPointer(event) {
    const fromPointer = event.type !== "click" || event.detail > 0;
    if (pointerIsSwitch && fromPointer) swallow(event);
  }

  addEventListener("keydown", keyDown, options);
  addEventListener("keyup", keyUp, options);
  addEventListener("pointerdown", pointerDown, options);
  for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) {
    addEventListener(type, afterPointer, options);
  }
  pollGamepads((id) => isSwitch({ id }) && onPress({ id }));
}

/**
 * Gamepads send no events for their buttons.
 *
 * @param {(id: string) => void} onPress
 */
function pollGamepads(onPress) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let poller;
  /** @type {string[]} */
  let down = [];

  function poll() {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const before = down;
    down = pads.flatMap(({ buttons }) =>
      buttons.flatMap(({ pressed }, button) => (pressed ? [`gamepad:${button}`] : [])),
    );
    for (const id of down) if (!before.includes(id)) onPress(id);
    clearTimeout(poller);
    if (pads.length) poller = setTimeout(poll, GAMEPAD_POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
