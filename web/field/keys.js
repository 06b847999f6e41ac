/** The keys of a hardware keyboard. Any key that means nothing here is left to the field. */

/** @import { Controller } from "./controller.js" */
/** @import { Engine } from "./types.js" */

/** @typedef {{kind: "pick" | "move" | "dismiss", run(): void}} Command */

// Safari sends the Enter that confirms a composition after it ends, marked only by this code.
const COMPOSING = 229;
const NONE = -1;

export class Keys {
  #controller;
  #engine;
  /** @type {string | undefined} The key that is down, if it was pressed here and has picked. */
  #picking;
  #isTabDown = false;
  /** @type {{text: string, caret: number} | undefined} As Tab found them, on its way through. */
  #arrival;

  /**
   * @param {HTMLElement} element
   * @param {Controller} controller
   * @param {Engine} engine
   * @param {AbortSignal} signal
   */
  constructor(element, controller, engine, signal) {
    this.#controller = controller;
    this.#engine = engine;
    const early = { signal, capture: true };
    element.addEventListener("keydown", (event) => this.#press(event), early);
    element.addEventListener("keyup", (event) => this.#release(event), early);
    element.addEventListener("beforeinput", (event) => this.#undoFromMenu(event), early);
    element.addEventListener("pointerdown", () => (this.#arrival = undefined), early);
    element.addEventListener("blur", () => (this.#isTabDown &&= Boolean(this.#picking)), early);
  }

  /** Whether Tab would pick the first offer now, with none highlighted. */
  get tabPicks() {
    const { options, offers, isBehind, lastAct, text, caret } = this.#controller;
    const isPassing = lastAct === "moved" && this.#arrival?.caret === caret;
    if (offers.length === 0 || (isPassing && this.#arrival?.text === text)) return false;
    if (options.tab === "always") return true;
    return options.tab === "word" && lastAct === "typed" && !isBehind && offers[0].completes;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, repeat } = event;
    if (event.defaultPrevented || (this.#controller.options.guarded && !event.isTrusted)) return;
    // A key that is held too long picks once. A held Tab that came from elsewhere goes on its way.
    if (repeat && key === this.#picking) return claim(event);
    if (repeat && key === "Tab") return;
    this.#isTabDown = key === "Tab";
    // Phone keyboards compose every word, and pass Tab on. Other keys are the input method's.
    if (key !== "Tab" && (event.isComposing || event.keyCode === COMPOSING)) return;

    const command = this.#commandFor(event);
    this.#picking = command?.kind === "pick" ? key : undefined;
    // Outside the list, Escape is still the host's: it may close a dialog.
    if (command && command.kind !== "dismiss") claim(event);
    command?.run();
    if (!command && key === "Enter") this.#controller.endLine();
  }

  /** @param {KeyboardEvent} event */
  #release({ key }) {
    const { text, caret } = this.#controller;
    if (key === "Tab" && !this.#isTabDown) this.#arrival = { text, caret };
    this.#isTabDown = false;
    this.#picking = undefined;
  }

  /** @param {InputEvent} event */
  #undoFromMenu(event) {
    if (!this.#controller.options.history || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") this.#controller.undo();
    else this.#controller.redo();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Command | undefined}
   */
  #commandFor(event) {
    const controller = this.#controller;
    const { options, offers, highlighted } = controller;
    const { key } = event;
    if (key === "Escape") {
      return { kind: highlighted === NONE ? "dismiss" : "move", run: () => controller.dismiss() };
    }
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) return this.#historyCommand(event);
    if (offers.length === 0) return undefined;

    // Before Shift is ruled out: a French keyboard needs it for digits.
    if (options.numberKeys && /^\d$/.test(key)) return this.#pick(offers[(Number(key) + 9) % 10]);
    if (event.shiftKey) return undefined;
    if (key === "F4") return this.#pick(controller.phrase);
    if (highlighted !== NONE) return this.#commandInList(key);
    if (key === "Tab" && this.tabPicks) return { kind: "pick", run: () => controller.pick() };
    const isAtEnd = controller.caret === controller.text.length;
    const isFree = key === "ArrowDown" && (isAtEnd || controller.lastAct !== "moved");
    return key === "F2" || isFree ? this.#highlight(0) : undefined;
  }

  /** @param {string} key */
  #commandInList(key) {
    const { choices, highlighted } = this.#controller;
    const [backward, forward] =
      this.#engine.model?.direction === "rtl"
        ? ["ArrowRight", "ArrowLeft"]
        : ["ArrowLeft", "ArrowRight"];
    switch (key) {
      case "Tab":
      case "Enter":
        return this.#pick(choices[highlighted]);
      case "F2":
      case "ArrowDown":
      case forward:
        return this.#highlight((highlighted + 1) % choices.length);
      case backward:
        return this.#highlight((highlighted + choices.length - 1) % choices.length);
      case "ArrowUp":
        return this.#highlight(highlighted - 1);
      default:
        return undefined;
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Command | undefined}
   */
  #historyCommand({ key, shiftKey, ctrlKey }) {
    const controller = this.#controller;
    const letter = controller.options.history ? key.toLowerCase() : "";
    if (letter === "z" && !shiftKey) return { kind: "move", run: () => controller.undo() };
    const redoes = letter === "z" || (letter === "y" && ctrlKey);
    return redoes ? { kind: "move", run: () => controller.redo() } : undefined;
  }

  /**
   * @param {{word: string} | undefined} offer
   * @returns {Command | undefined}
   */
  #pick(offer) {
    return offer && { kind: "pick", run: () => this.#controller.pick(offer.word) };
  }

  /**
   * @param {number} index
   * @returns {Command}
   */
  #highlight(index) {
    return { kind: "move", run: () => this.#controller.highlight(index) };
  }
}

/** @param {Event} event Kept from the browser and from the host's own handlers. */
function claim(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
