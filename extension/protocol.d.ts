/** What passes between the parts of the extension. */

import type { Engine } from "../web/engine/client.js";
import type { Heard } from "../web/engine/engine-state.js";
import type { RefusalData } from "../web/engine/refusal.js";
import type { ControllerOptions } from "../web/field/options.js";

/** What a page can ask of the background. */
export type Errand = "isOn" | "showOn" | "loadField" | "wakeHost";

/** From a page to the host: one of the engine's requests. */
export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

type Standing = Pick<
  Engine,
  "model" | "languages" | "language" | "progress" | "failure" | "neural"
>;

/** The user's settings as a field needs them, and its few texts in their language. */
export interface Setup {
  options: Partial<ControllerOptions>;
  language: string;
  texts: Record<string, string>;
}

/** From the host to a page. */
export type Notice =
  | { id: number; result?: unknown; error?: RefusalData }
  | { event: Heard; state: Standing }
  | { setup: Setup };
