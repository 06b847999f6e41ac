/** The first script of the writing page: goes on to Talk if that was in use, or else starts. */

import "../shared/start.js";
import { lastView, rememberView } from "../shared/view.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const wasAskedFor =
  location.search === "?write" || ["reload", "back_forward"].includes(visit?.type);

if (lastView() === "talk" && !wasAskedFor) location.replace("talk.html");
else rememberView("write");
