/**
 * Which of a stranger's fields may be read. Few sites mark their secrets properly, so every sign
 * of one counts, and doubt means no.
 */

import { canSuggestIn } from "../../web/field/kinds.js";

const SECRET = anyOf(`
  pass ?(w|code|phrase) | \\bpwd | \\bpin\\b | \\b(t?otp|2 ?fa|mfa)\\b | one ?time | \\bsecret
  | (security|verification|confirmation|sms|auth\\w*|backup|recovery|seed) ?(code|phrase|answer)
  | (api|private) ?key | \\b(cvv|cvc|csc|iban|ssn)
  | (card|\\bcc|account|routing) ?(no\\b|nr\\b|num|holder|exp)
  | (credit|debit) ?card | sort ?code | contraseña | senha | mot de passe | wachtwoord | kennwort
  | karten?(n|inhaber) | kreditkarte | kaartn | n[uú]m[eé]ro d[eoia]l?l?a? (la )?(cart|tarjeta)
`);
/** In a single line these are signs too. A longer text may be about them. */
const SECRET_LINE = anyOf(`
  \\bpass\\b | \\bpw\\b | c[oó]d(e|igo|ice)\\b | token | \\bkey\\b | \\bcar[dt][ea]?\\b
  | tarjeta | cartão | expir
`);
const SIGN_IN_OR_PAYMENT = "[type=password], [autocomplete*=password], [autocomplete*=cc-]";
/** A line this short holds a code or a number. */
const SHORTEST_PROSE = 25;

/** Lines that hold no prose, or for which the page or the browser has a list of its own. */
const NOT_PROSE = `
  input:is([spellcheck=false], [autocapitalize=off], [autocapitalize=none], [pattern], [list]),
  input[inputmode]:not([inputmode=text], [inputmode=search]),
  input[autocomplete]:not([autocomplete=on], [autocomplete=off]),
  input[role=combobox]`;
/** Code editors and terminals take their keys through a field that does not hold their text. */
const CODE = ".monaco-editor, .cm-editor, .CodeMirror, .ace_editor, .xterm";

/** @type {WeakSet<Node>} */
const oncePasswords = new WeakSet();

/** A "show password" button turns a password field into plain text. Remember what it was. */
export function rememberPasswords() {
  const retyped = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      if (oldValue?.toLowerCase() === "password") oncePasswords.add(target);
    }
  });
  const options = { subtree: true, attributeFilter: ["type"], attributeOldValue: true };
  retyped.observe(document, options);
  // An observer does not see into shadow roots, so each is watched once the user has touched it.
  return (/** @type {Event} */ event) => {
    for (const node of event.composedPath()) {
      if (node instanceof ShadowRoot) retyped.observe(node, options);
    }
  };
}

/** @param {HTMLElement} field */
export function isEligible(field) {
  if (!canSuggestIn(field) || oncePasswords.has(field)) return false;
  if (field.matches(NOT_PROSE) || field.closest(CODE)) return false;
  const masking = getComputedStyle(field).getPropertyValue("-webkit-text-security");
  const names = namesOf(field);
  if ((masking && masking !== "none") || SECRET.test(names)) return false;
  if (!(field instanceof HTMLInputElement)) return true;
  const isShort = field.maxLength >= 0 && field.maxLength < SHORTEST_PROSE;
  return !isShort && !SECRET_LINE.test(names) && !field.form?.querySelector(SIGN_IN_OR_PAYMENT);
}

/**
 * All that a field is called, in separate words: "cardNumber" gives "card Number".
 *
 * @param {HTMLElement} field
 */
function namesOf(field) {
  const own = ["name", "id", "placeholder", "aria-label", "title"].map((name) =>
    field.getAttribute(name),
  );
  const labels = [
    ...(field.ariaLabelledByElements ?? []),
    ...(/** @type {HTMLInputElement} */ (field).labels ?? []),
  ];
  return [...own, ...labels.map((label) => label.textContent)]
    .join("\n")
    .replace(/([a-z])(?=[A-Z\d])|[_-]/g, "$1 ");
}

/** @param {string} choices Patterns, parted by a bar with space around it. */
function anyOf(choices) {
  return new RegExp(choices.trim().replace(/\s+\| /g, "|"), "i");
}
