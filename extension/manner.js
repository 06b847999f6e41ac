/** The settings that suit other people's pages, and so are not shared with the writing page. */

import { Choices } from "../web/storage/choices.js";
import { StoredRecord } from "../web/storage/record.js";

/** @type {{display: "list" | "bar", tab: "word" | "always" | "highlighted"}} */
const DEFAULTS = { display: "list", tab: "word" };

export const manner = new Choices(
  new StoredRecord("extension", DEFAULTS, { holds: "settings" }),
  ({ display, tab }) => ({
    display: display === "bar" ? display : DEFAULTS.display,
    tab: tab === "always" || tab === "highlighted" ? tab : DEFAULTS.tab,
  }),
);
