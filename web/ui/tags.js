/** Language tags, as models, browsers and voices write them. */

/** @param {string} tag Such as "pt-BR" or "pt_BR", which both give "pt". */
export function baseLanguage(tag) {
  return tag.toLowerCase().split(/[-_]/)[0];
}
