/** Reads the files that the user chose, through Python's readers, asking what they cannot know. */

import { engine } from "../../engine/client.js";
import { make, quoted } from "../../ui/dom.js";
import { errorText, t } from "../../ui/translate.js";
import { row } from "./rows.js";
import { ask } from "./section.js";

/**
 * One file, as py_model/bridge/files.py gives it.
 *
 * @typedef {object} Read
 * @property {string} name
 * @property {string} kind
 * @property {{writer: string | null, messages: number, text: string}[]} texts
 * @property {string[]} words
 * @property {string[][]} shortcuts
 */

/** @typedef {{files: Read[], skipped: string[]}} Contents Of an archive, or of a single file. */

const EXPORT = /^\s*\{\s*"format":\s*"foreword-export"/;
const MAX_MEGABYTES = 100;
const MOST_WRITERS = 50;

/**
 * @param {HTMLElement} section Where questions are asked.
 * @param {File} file
 * @param {Record<string, string>} options
 * @returns {Promise<Contents>}
 */
export async function readFile(section, file, options = {}) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    const tooLarge = { name: file.name, limit: MAX_MEGABYTES };
    throw new Error(t("{name} is over {limit} MB. Choose a part of it.", tooLarge));
  }
  if (EXPORT.test(await file.slice(0, 100).text())) {
    throw new Error(t("{name} is a Foreword export. Open it with Import.", { name: file.name }));
  }
  try {
    return await engine.call("readFile", file, options);
  } catch (error) {
    const choice = choiceFor(file.name, /** @type {any} */ (error));
    if (!choice || choice.option in options) throw new Error(errorText(error), { cause: error });
    const skip = { label: t("Leave it out"), value: "" };
    const answer = await ask(section, choice.question, [...choice.answers, skip]);
    if (!answer) return { files: [], skipped: [] };
    return readFile(section, file, { ...options, [choice.option]: answer });
  }
}

/**
 * The question whose answer would let a refused file be read, if there is one.
 *
 * @param {string} name
 * @param {{code?: string, details: Record<string, string>}} refusal
 */
function choiceFor(name, { code, details }) {
  if (code === "file-field") {
    const answers = details.fields.split(", ").map((field) => ({ label: field, value: field }));
    const question = t("Which column of {name} holds your writing?", { name });
    return { option: "field", question, answers };
  }
  if (code !== "file-encoding") return undefined;
  const answers = [
    { label: t("Western European"), value: "cp1252" },
    { label: t("Central European"), value: "cp1250" },
    { label: t("Cyrillic"), value: "cp1251" },
    { label: t("Greek"), value: "cp1253" },
    { label: t("Turkish"), value: "cp1254" },
  ];
  const question = t("{name} does not say which alphabet it is in. Which is it?", { name });
  return { option: "encoding", question, answers };
}

/**
 * Ask which of the writers in chats and mailboxes is the user. They may go by several names.
 *
 * @param {HTMLElement} section
 * @param {Read[]} files
 * @returns {Promise<Set<string | null> | undefined>} With null, which stands for the writer of a
 *   document. Nothing if the user cancelled.
 */
export async function chooseWriters(section, files) {
  /** @type {Map<string, number>} */
  const messages = new Map();
  for (const { writer, messages: count } of files.flatMap(({ texts }) => texts)) {
    if (writer !== null) messages.set(writer, (messages.get(writer) ?? 0) + count);
  }
  if (messages.size === 0) return new Set([null]);
  const list = make("ul", { className: "rows" });
  for (const [writer, count] of [...messages].sort((a, b) => b[1] - a[1]).slice(0, MOST_WRITERS)) {
    const detail = make("small", {}, t("{count} message|{count} messages", { count }));
    const box = make("input", { type: "checkbox", value: writer });
    list.append(row([make("label", {}, box, make("span", {}, quoted(writer), detail))]));
  }
  const question = t("Which of these is you? Nothing that the others wrote is learned.");
  const answers = [
    { label: t("Learn"), value: true, className: "primary" },
    { label: t("Cancel"), value: false },
  ];
  if (!(await ask(section, question, answers, list))) return undefined;
  const chosen = [...list.querySelectorAll("input")].filter(({ checked }) => checked);
  return new Set([null, ...chosen.map(({ value }) => value)]);
}

/** @param {string} kind What a file was taken for. */
export function kindName(kind) {
  /** @type {Record<string, string>} */
  const names = {
    whatsapp: t("a WhatsApp chat"),
    telegram: t("a Telegram chat"),
    mail: t("e-mail"),
    csv: t("a table"),
    json: t("a table"),
    html: t("a web page"),
    subtitles: t("subtitles"),
    text: t("plain text"),
  };
  return names[kind] ?? t("a document");
}
