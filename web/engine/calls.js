/** Calls between threads, by Comlink. What a call throws arrives as a Refusal, code and all. */

import { transferHandlers } from "../vendor/comlink.js";
import { Refusal, refusalData } from "./refusal.js";

export { expose, transfer, wrap } from "../vendor/comlink.js";

const thrown = /** @type {import("comlink").TransferHandler<any, any>} */ (
  transferHandlers.get("throw")
);
thrown.serialize = ({ value }) => [refusalData(value), []];
thrown.deserialize = (data) => {
  throw Refusal.from(data);
};
