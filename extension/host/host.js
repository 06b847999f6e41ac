/** The hidden page that holds the one engine, and answers every tab. */

import { wantNeural } from "../../web/app/shared/neural.js";
import { settings } from "../../web/app/shared/settings.js";
import { engine } from "../../web/engine/client.js";
import { refusalData } from "../../web/engine/refusal.js";
import { noteClients } from "./lifetime.js";
import { setupFor, watchSetup } from "./setup.js";

/** @import { Heard } from "../../web/engine/engine-state.js" */
/** @import { Call, Notice } from "../protocol.js" */
/** @typedef {chrome.runtime.Port} Port */

/** The events that say how things stand, in the order in which a late arrival needs them. */
const LASTING = ["languages", "model", "neural", "failed"];

/** @type {Set<Port>} */
const clients = new Set();
/** @type {Map<string, Heard>} By kind. */
const latest = new Map();

/** @param {Port} port */
async function admit(port) {
  // Python starts only now: Firefox opens this page for every errand.
  const started = import("../../web/app/shared/start.js");
  port.onMessage.addListener((call) => started.then(() => answer(port, call)));
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Chromium logs it unless it is read.
    clients.delete(port);
    noteClients(clients.size);
  });
  clients.add(port);
  noteClients(clients.size);
  tell(port, { setup: setupFor(port) });
  for (const event of LASTING.flatMap((kind) => latest.get(kind) ?? [])) announce(port, event);
}

/**
 * @param {Port} port
 * @param {Call} call
 */
async function answer(port, call) {
  const { id, method, args } = call;
  if (!isAllowed(port, call)) return tell(port, { id });
  try {
    tell(port, { id, result: await Reflect.apply(engine.call, engine, [method, ...args]) });
  } catch (error) {
    tell(port, { id, error: refusalData(error) });
  }
}

/**
 * The options page may ask anything. A web page's process gets only what a field needs.
 *
 * @param {Port} port
 * @param {Call} call
 */
function isAllowed(port, { method, args }) {
  if (port.sender?.origin === location.origin) return true;
  if (method === "revise" || method === "saveWords") return setupFor(port).options.learn;
  return ["offer", "arrive"].includes(method) || (method === "ask" && args[0] === "field.phrase");
}

/**
 * @param {Port} port
 * @param {Heard} event
 */
function announce(port, event) {
  const { model, languages, language, progress, failure, neural } = engine;
  const state = { model, languages, language, progress, failure, neural };
  // An Error would arrive without its code.
  const error = event.error instanceof Error ? refusalData(event.error) : event.error;
  tell(port, { event: { ...event, error }, state });
}

/**
 * @param {Port} port
 * @param {Notice} notice
 */
function tell(port, notice) {
  if (clients.has(port)) port.postMessage(notice);
}

chrome.runtime.onConnect.addListener(admit);
engine.listen((event) => {
  latest.set(event.kind, event);
  // Whoever built the neural model in wants it, and there is nothing to download.
  if (engine.neural.state === "off" && !settings.current.neuralAnswered) wantNeural(true);
  for (const port of clients) announce(port, event);
});
watchSetup(() => clients.forEach((port) => tell(port, { setup: setupFor(port) })));
