export type Options = FieldOptions & ModelOptions & LoadingOptions;

/** Which model answers. All who make the same choice share one worker. */
export interface ModelOptions {
  /** The URL of Foreword's folder, on this page's origin. Default: where Foreword is served. */
  assets?: string | URL;
  /** One of the folder's languages, such as "es". Default: the page's, or else the first. */
  language?: string;
  /** The URL of a file made by `foreword build`, to use in place of the folder's models. */
  model?: string | URL;
  /** Download and use the neural model too, if the folder has it. Default: false. */
  neural?: boolean;
}

export interface LoadingOptions {
  /** Load Python now, and not when the field is first focused. Default: false. */
  preload?: boolean;
  /** Called once, when suggestions are available. */
  onReady?: ((model: { language: string }) => void) | null;
  /** Called if Foreword cannot start, or if the neural model stops and the tables go on alone. */
  onError?: ((error: ForewordError) => void) | null;
}

export interface ForewordError extends Error {
  /** Names the cause, such as "no-worker" or "language-not-on-site". */
  code: string;
}

export interface FieldOptions {
  /** How many suggestions to show, from 1 to 10. Default: 5. */
  count?: number;
  /** Add a space after a picked word. Default: true. */
  space?: boolean;
  /** Give a capital to a word that starts a sentence. Default: true. */
  capitals?: boolean;
  /** Also offer the next few words at once, when they are likely. F4 picks them. Default: false. */
  phrases?: boolean;
  /** Let the keys 1 to 9 and 0 pick. Default: false. */
  numberKeys?: boolean;
  /** Learn from what is typed, and keep those words on the device. Default: false. */
  learn?: boolean;
  /**
   * When Tab picks the first suggestion. With "word", only to finish small letters that are not yet
   * a word. With "highlighted", never. It always picks a highlighted suggestion. Default: "word".
   */
  tab?: "word" | "always" | "highlighted";
  /** A bar by the field, a small list at the caret, or grey text ahead of it. Default: "bar". */
  display?: "bar" | "list" | "inline";
  /** An element to hold the suggestions at all times. Default: they float by the focused field. */
  container?: HTMLElement | null;
  /** Called after each pick. */
  onPick?: ((pick: PickedWord) => void) | null;
}

export interface PickedWord {
  word: string;
  /** The key presses that typing it would have taken, less the one for the pick. */
  keystrokesSaved: number;
}

export interface Attachment {
  /** Change some options and keep the others. */
  update(options: Omit<FieldOptions, "container">): void;
  /** Ask for suggestions again, after a script has set the field's value. */
  refresh(): void;
  /** Remove the suggestions, and leave the field as it was found. */
  detach(): void;
}

/**
 * Give word suggestions to a textarea, a text input or a contenteditable element. Python loads when
 * a field is first focused.
 *
 * @throws {TypeError} For a password field, any other kind of element, a field that is already
 *   attached, or a bad option.
 */
export function attach(field: HTMLElement, options?: Options): Attachment;

export type SuggestOptions = ModelOptions & Pick<FieldOptions, "count" | "capitals">;

export interface Suggestion {
  word: string;
  /** The end of the text that the word takes the place of, or "". */
  replaces: string;
}

/**
 * The likeliest words at the end of a text, best first, for those who draw their own list. The
 * first call loads Python. It rejects with a `ForewordError` if that fails.
 */
export function suggest(text: string, options?: SuggestOptions): Promise<Suggestion[]>;
