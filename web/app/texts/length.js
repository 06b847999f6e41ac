import { t } from "../../ui/translate.js";

/**
 * How many words a text has, as a word processor counts them: "well-known" is one.
 *
 * @param {string} text
 */
export function describeLength(text) {
  const count = text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  return t("{count} word|{count} words", { count });
}
