/** What the parts of a field hand each other. */

/** `text` takes the place of the characters from `start` up to `end`. */
export interface Change {
  start: number;
  end: number;
  text: string;
}

/**
 * Why a text changed. "typing" is the user's own keys, "inserting" a paste or a program's edit,
 * and "unseen" a change that was found afterwards, or just a move of the caret.
 */
export type Cause = "typing" | "inserting" | "undoing" | "unseen";

/** Somewhere to write. Another kind of text field is one more of these. */
export interface Surface {
  readonly element: HTMLElement;
  /** False while it is read-only, or holds a secret. */
  readonly isWritable: boolean;
  /** An input method has letters there that it has not committed. */
  readonly isComposing: boolean;
  /** True during `replace`, when the focus may move though the user has not moved it. */
  readonly isEditing: boolean;
  readonly maxLength: number;
  /** The text as plain text, and where the selection starts and ends in it. */
  read(): { text: string; start: number; end: number };
  /** Make a change as if it were typed, put the caret at `caret`, and scroll to it. */
  replace(change: Change, caret: number): void;
  /** Where the caret is in the viewport. */
  caretBox(): DOMRect;
  /** Call `listener` after the text or the caret may have changed, once it is safe to edit. */
  watch(listener: (cause: Cause) => void): void;
}

/** The text on each side of the caret, as far as it can affect a suggestion. */
export interface Place {
  before: string;
  after: string;
  /** How many characters before the caret were typed there just now. */
  typed: number;
}

/** A suggestion, and the edit that picking it makes. See py_model/bridge/field.py. */
export interface Offer {
  word: string;
  /** The word in progress, or "". */
  replaces: string;
  deleteAfter: string;
  insert: string;
  /** The pattern that says where the space after it goes, or "" if there is to be none. */
  gap: string;
  space: "own" | "shared" | "hidden";
  keystrokesSaved: number;
  /** Whether it only finishes letters that are plainly not yet a word. */
  completes: boolean;
}

/** What a field needs of the engine that it is handed. */
export type Engine = Pick<
  typeof import("../engine/client.js").engine,
  "model" | "progress" | "failure" | "started" | "start" | "call" | "send" | "listen"
>;
