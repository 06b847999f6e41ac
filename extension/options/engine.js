/** Takes the place of web/engine/client.js, so that the site's panels use the host's engine. */

import { RemoteEngine } from "../remote-engine.js";

export const engine = new RemoteEngine();
