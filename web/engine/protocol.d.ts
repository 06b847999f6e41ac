/** What passes between a page and the worker. */

import type { ModelRequests } from "./model-requests.js";
import type { NeuralRequests } from "./neural/requests.js";
import type { ReaderRequests } from "./reader/requests.js";
import type { RefusalData } from "./refusal.js";
import type { TextRequests } from "./text-requests.js";
import type { WordsRequests } from "./words-requests.js";

/** All that a page can ask: the public methods of these classes. */
export type Requests = TextRequests &
  ModelRequests &
  Pick<NeuralRequests, "useNeural" | "removeNeural"> &
  ReaderRequests &
  WordsRequests;

export interface StartOptions {
  /** The id of a kept model. By default, the site's own. */
  model?: string;
  /** The address of a model file, to use in place of the site's. Nothing is stored. */
  modelUrl?: string;
  /** A language tag, or several with the best first. By default, the site's first language. */
  language?: string | readonly string[];
}

export interface NeuralStatus {
  /** "absent": the site has none for the model in use. In the last three, it has stopped. */
  state: "absent" | "off" | "downloading" | "starting" | "on" | "slow" | "memory" | "failed";
  /** The size of its download. */
  bytes: number;
  /** How much of that has arrived, from 0 to 1. */
  share: number;
  /** Whether any of it is on the device. */
  stored: boolean;
}

export interface ModelInUse {
  /** "" for the site's own model. */
  id: string;
  /** Which of the site's languages it is, or "". */
  shipped: string;
  name: string;
  language: string;
  direction: "ltr" | "rtl";
  /** The language under which the user's words are stored. */
  wordsLanguage: string;
  /** How many of JavaScript's units before the caret can affect a suggestion. */
  reach: number;
  maxBytes: number;
}

/** What the worker says unasked. The client adds `reason`: the `error` in the user's language. */
export type EngineEvent = { error?: RefusalData } & (
  | { kind: "languages"; languages: string[]; language: string }
  | { kind: "loading"; share: number }
  | { kind: "failed" }
  | { kind: "model"; model: ModelInUse }
  /** The model asked for at the start could not be used, so the site's own is. */
  | { kind: "fallback" }
  | { kind: "neural"; status: NeuralStatus }
  /** The neural model has finished with all that was asked. Asking again may give more. */
  | { kind: "refined" }
  | { kind: "words" }
  | { kind: "saved" }
  /** The words cannot be saved. With no error given, the browser refused. */
  | { kind: "unsaved" }
);

export type Tell = (event: EngineEvent) => void;
