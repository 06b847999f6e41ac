/** Choosing an access method, and trying it. Nothing here can leave the user without one. */

import { makeKey, makeRow } from "../../access/keys.js";
import { make } from "../../ui/dom.js";
import { interfaceLanguage, t } from "../../ui/translate.js";
import { commandKey, grid, settingKey, stepper, topRow } from "./controls.js";
import { access } from "./input.js";
import { METHODS, preferences, TIMES } from "./preferences.js";
import { screens } from "./screens.js";
import { report } from "./status.js";
import { voice } from "./voice.js";

/** @import { Values } from "./preferences.js" */
/** @import { Screen } from "./screens.js" */

/** A trial that the user does nothing with ends after this long, and this many scan steps more. */
const TRIAL = { milliseconds: 60_000, steps: 10 };
const SWITCH_WAIT_MS = 15_000;

/** @returns {Record<string, {name: string, how: string, times: (keyof typeof TIMES)[]}>} */
function methods() {
  return {
    touch: {
      name: t("Touch or click"),
      how: t("Press a key to choose it."),
      times: ["holdMs", "guardMs"],
    },
    dwell: {
      name: t("Gaze or head pointer"),
      how: t("Keep the pointer on a key until the ring closes."),
      times: ["dwellMs"],
    },
    "one-switch": {
      name: t("One switch"),
      how: t("Press when the row is lit, then when the key is lit. A tap anywhere is a press too."),
      times: ["stepMs", "firstStepExtraMs", "guardMs"],
    },
    "two-switches": {
      name: t("Two switches"),
      how: t("Space or a tap on the left moves the light. Enter or a tap on the right chooses."),
      times: ["guardMs"],
    },
  };
}

/** @returns {Screen} */
export function methodScreen() {
  const { method: current } = preferences.current;
  const keys = METHODS.map((method) => {
    const pressed = current ? method === current : undefined;
    return makeKey(methods()[method].name, () => new Trial(method), { pressed, data: { method } });
  });
  return {
    name: "methods",
    tall: true,
    title: t("How will you choose keys?"),
    note: current
      ? t("Pick one to try it and set its timing.")
      : t("Pick one to try it. With a switch, press it now and the keys will light up."),
    parts: [...(current ? [topRow()] : []), ...grid(keys, 2)],
  };
}

/** A method is in force while its screen is open, and stays only if Keep is chosen with it. */
class Trial {
  #method;
  #closed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #target = 0;

  /** @param {string} method */
  constructor(method) {
    this.#method = method;
    const { method: earlier, switches } = preferences.current;
    this.#try({ method, switches: method === earlier ? switches : [] });
    this.#closed = screens.open(() => this.#draw());
    this.#closed.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      preferences.revert();
    });
  }

  /** @param {Partial<Values>} changes */
  #try(changes) {
    preferences.try(changes);
    clearTimeout(this.#timer);
    const giveUp = () => {
      screens.close(this.#closed);
      report(t("Keep was not chosen, so the earlier settings are back."));
    };
    this.#timer = setTimeout(giveUp, TRIAL.milliseconds + TRIAL.steps * preferences.current.stepMs);
  }

  /** @returns {Screen} */
  #draw() {
    const { name, how, times } = methods()[this.#method];
    const keep = () => {
      preferences.keep();
      // Firefox asks about this, so it is done while whoever sets Talk up is likely to be there.
      navigator.storage?.persist?.().catch(() => {});
      screens.home();
    };
    const verdict = makeRow([
      makeKey(t("Keep"), keep, { className: "primary" }),
      commandKey(t("Cancel"), () => screens.back()),
    ]);
    const forHelper = this.#method.includes("switch") ? t("To help, hold Menu down first.") : "";
    const steppers = times.map((time) => this.#stepper(time));
    return {
      name: "trial",
      tall: true,
      title: name,
      note: [how, t("Try the star, then choose Keep."), forHelper].join(" "),
      parts: [this.#practice(), verdict, ...steppers, this.#options()],
    };
  }

  /** A star that hops to another key each time that it is hit. */
  #practice() {
    const keys = [0, 1, 2].map((place) => {
      const isStar = place === (this.#target + 1) % 3;
      const hit = () => {
        report(isStar ? t("That was the star.") : t("That was not the star."));
        this.#target += Number(isStar);
        this.#try({});
        screens.redraw();
      };
      const name = isStar ? t("Star") : t("Circle");
      return makeKey(isStar ? "★" : "○", hit, { name, className: "character" });
    });
    return makeRow(keys);
  }

  /** @param {keyof typeof TIMES} time */
  #stepper(time) {
    const names = {
      holdMs: t("Hold time"),
      guardMs: t("Ignore repeats for"),
      dwellMs: t("Dwell time"),
      stepMs: t("Step time"),
      firstStepExtraMs: t("Extra time on the first step"),
    };
    const seconds = new Intl.NumberFormat(interfaceLanguage(), { style: "unit", unit: "second" });
    return stepper({
      name: names[time],
      values: TIMES[time],
      value: preferences.current[time],
      write: (value) => seconds.format(value / 1000),
      change: (value) => this.#try({ [time]: value }),
    });
  }

  #options() {
    const { keySound, cues, switches } = preferences.current;
    const sound = settingKey(t("Key sound"), keySound, () => this.#try({ keySound: !keySound }));
    if (!access.isScanning) return makeRow([sound]);
    const own = switches.length > 0;
    const toggleCues = () => {
      this.#try({ cues: !cues });
      // If there is no voice, or it must be agreed to first, now is the time to find out.
      if (!cues) voice.sample();
    };
    return makeRow([
      settingKey(t("Say each item"), cues, toggleCues),
      sound,
      settingKey(t("Only my switch"), own, () => (own ? this.#try({ switches: [] }) : this.#ask())),
    ]);
  }

  /** Learn which switches are the user's, so that every other key and touch works as usual. */
  async #ask() {
    const prompts = [t("Press the switch that chooses."), t("Press the switch that moves.")];
    const wanted = this.#method === "two-switches" ? 2 : 1;
    /** @type {string[]} */
    const switches = [];
    this.#try({});
    const closed = screens.open(() => {
      const prompt = make("p", { className: "prompt", role: "alert" }, prompts[switches.length]);
      return { name: "switches", tall: true, parts: [prompt] };
    });
    const timer = setTimeout(() => screens.close(closed), SWITCH_WAIT_MS);
    while (switches.length < wanted && !closed.aborted) {
      const id = await access.nextPress(closed);
      if (id && !switches.includes(id) && switches.push(id) < wanted) screens.redraw();
    }
    clearTimeout(timer);
    if (!closed.aborted) this.#try({ switches });
    screens.close(closed);
  }
}
