/** Quick phrases: the categories, the phrases of one, and editing either list. */

import { makeKey } from "../../access/keys.js";
import { quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { language } from "./alphabets.js";
import { commandKey, grid, Pager, settingKey, textKey, topRow } from "./controls.js";
import { message } from "./message.js";
import { phrasebook } from "./phrasebook.js";
import { screens } from "./screens.js";
import { report } from "./status.js";
import { askForText } from "./typing.js";
import { voice } from "./voice.js";

/** @import { Draw } from "./screens.js" */

/**
 * A list of texts that the user can edit.
 *
 * @typedef {object} List
 * @property {() => string | Node} title
 * @property {() => string} prompt Asks for an item.
 * @property {() => string} firstDraft What a new item starts as.
 * @property {() => string[]} items
 * @property {(items: string[], renamed?: {from: string, to: string}) => void} save
 * @property {(item: string) => void} choose
 */

export function openPhrases() {
  screens.switchTo(listScreen(CATEGORIES));
}

/**
 * Say a ready phrase at once. The message in progress stays as it is.
 *
 * @param {string} phrase
 */
export function sayPhrase(phrase) {
  voice.say(phrase);
  message.addTurn(phrase);
}

/** @type {List} */
const CATEGORIES = {
  title: () => t("Phrases"),
  prompt: () => t("Type the name of the category, then choose Save."),
  firstDraft: () => "",
  items: () => phrasebook.categories().map(({ name }) => name),
  save(names, renamed) {
    const moved = phrasebook.categories().map(({ name, phrases }) => {
      return { name: name === renamed?.from ? renamed.to : name, phrases };
    });
    const called = (/** @type {string} */ name) => moved.filter((each) => each.name === name);
    phrasebook.save(names.flatMap((name) => [{ name, phrases: [] }, ...called(name)]));
  },
  choose: (name) => screens.open(listScreen(phrasesOf(name))),
};

/**
 * @param {string} name
 * @returns {List}
 */
function phrasesOf(name) {
  return {
    title: () => quoted(name, language()),
    prompt: () => t("Type the phrase, then choose Save."),
    firstDraft: () => message.text,
    items: () => phrasebook.categories().find((each) => each.name === name)?.phrases ?? [],
    save(phrases) {
      const categories = phrasebook.categories();
      const own = categories.find((each) => each.name === name);
      if (own) own.phrases = phrases;
      // Undo, or another tab, may have taken the category away.
      phrasebook.save(own ? categories : [...categories, { name, phrases }]);
    },
    choose(phrase) {
      screens.home();
      sayPhrase(phrase);
    },
  };
}

/**
 * @param {List} list
 * @returns {Draw}
 */
function listScreen(list) {
  const pager = new Pager();
  let editing = false;

  /** @param {string} item */
  function choose(item) {
    if (!editing) return list.choose(item);
    editing = false;
    screens.open(itemScreen(list, item));
  }

  function add() {
    askForText(list.prompt, list.firstDraft(), (item) => list.save([...list.items(), item]));
  }

  function undo() {
    phrasebook.undo();
    screens.redraw();
  }

  return () => {
    const { rows, next } = pager.draw(list.items(), (item) =>
      textKey(item, language(), () => choose(item)),
    );
    const top = topRow(
      next,
      commandKey(t("Add"), add),
      settingKey(t("Edit"), editing, () => (editing = !editing)),
      commandKey(t("Undo"), undo, { disabled: !phrasebook.canUndo }),
    );
    const title = editing ? t("Choose the one to edit") : list.title();
    return { name: "phrases", title, parts: [top, ...rows] };
  };
}

/**
 * @param {List} list
 * @param {string} item
 * @returns {Draw}
 */
function itemScreen(list, item) {
  const others = () => list.items().filter((each) => each !== item);

  function change() {
    screens.back();
    askForText(list.prompt, item, (to) => {
      const items = list.items().map((each) => (each === item ? to : each));
      list.save([...items, to], { from: item, to });
    });
  }

  function moveFirst() {
    list.save([item, ...others()]);
    screens.back();
  }

  function remove() {
    list.save(others());
    screens.back();
    report(t("Removed. Undo brings it back."));
  }

  return () => {
    const keys = [
      makeKey(t("Change"), change),
      makeKey(t("Move to the front"), moveFirst),
      makeKey(t("Remove"), remove, { className: "danger" }),
    ];
    return { name: "item", title: quoted(item, language()), parts: [topRow(), ...grid(keys, 1)] };
  };
}
