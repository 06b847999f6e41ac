/**
 * Where each key of the on-screen keyboard is. It touches no DOM, so the benchmark runs it too.
 *
 * A page is rows of keys. A key is the character that it types, or the name of a command.
 */

/**
 * What bridge/talk.py says of a language.
 *
 * @typedef {object} Alphabet
 * @property {string[]} rows The letters as they are on that language's keyboards.
 * @property {string} letters Those, and the common accented ones, the most needed first.
 * @property {string} accents Every letter that `rows` lacks.
 * @property {string} marks The commonest first.
 *
 * @typedef {{main: string[][], more: string[][]}} Pages
 */

/** The row above the keyboard holds this many words, and then a phrase. */
export const SUGGESTIONS = 6;

export const LAYOUTS = ["standard", "alphabetical", "frequency"];

/** Until Python has described the language, or if it cannot start. @type {Alphabet} */
export const PLAIN_ALPHABET = {
  rows: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  letters: "taowsihecmlrnpbdfugyvkjqxz",
  accents: "",
  marks: ".?,'!-:;\"()",
};

const EDITING = ["more", "shift", "delete-word", "undo", "clear"];
const DIGITS = "1234567890";
const SIGNS = "/@&%€$£";
const RARE_SIGNS = "+=#*";
const GRID_ROWS = 5;

/**
 * @param {string} layout One of `LAYOUTS`.
 * @param {Alphabet} alphabet
 * @returns {Pages}
 */
export function layOut(layout, alphabet) {
  const [stop, question, ...marks] = alphabet.marks;
  // With prediction these are needed in this order, and about as often as the letters beside them.
  const firstColumn = ["speak", stop, question, "space", "delete-letter"];
  /** @param {string[][]} rows */
  const grid = (rows) => [...rows.map((keys, row) => [firstColumn[row], ...keys]), EDITING];

  const letters = [...alphabet.letters];
  const onKeyboard = new Set(alphabet.rows.join(""));
  const accents = letters.filter((letter) => !onKeyboard.has(letter));
  const others = [...alphabet.accents, ...DIGITS, ...marks, ...SIGNS];
  const more = grid(inRows(filled(others, [...RARE_SIGNS])));
  const cells = filled([...letters, ...marks.slice(0, 2)], marks.slice(2));

  if (layout === "frequency") return { main: grid(byScanSteps(cells)), more };
  if (layout === "alphabetical") {
    const alphabetical = [...onKeyboard].sort(new Intl.Collator("en").compare);
    const rest = cells.slice(letters.length);
    return { main: grid(inRows([...alphabetical, ...accents, ...rest])), more };
  }
  const rows = [accents, ...alphabet.rows.map((row) => [...row])].filter((row) => row.length);
  const bottom = [...marks.slice(0, 2), "space", stop, question, "delete-letter", "speak"];
  return { main: [...rows, bottom, EDITING], more };
}

/**
 * `keys`, and as many of the `spare` ones as make the grid a whole rectangle.
 *
 * @param {string[]} keys
 * @param {string[]} spare
 */
function filled(keys, spare) {
  return [...new Set([...keys, ...spare])].slice(0, GRID_ROWS * columnsFor(keys));
}

/** @param {string[]} keys */
function inRows(keys) {
  const columns = columnsFor(keys);
  return Array.from({ length: GRID_ROWS }, (_, row) => keys.slice(row * columns).slice(0, columns));
}

/**
 * Fill the grid diagonal by diagonal, since a key costs its row plus its column in scan steps.
 *
 * @param {string[]} keys The most needed first.
 */
function byScanSteps(keys) {
  const rows = inRows(keys);
  const cells = rows.flatMap((inRow, row) => inRow.map((_, column) => ({ row, column })));
  cells.sort((a, b) => a.row + a.column - (b.row + b.column));
  cells.forEach(({ row, column }, rank) => (rows[row][column] = keys[rank]));
  return rows;
}

/** @param {string[]} keys */
function columnsFor(keys) {
  return Math.ceil(keys.length / GRID_ROWS);
}
