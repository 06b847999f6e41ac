/** The package's entry: foreword.js, for an app that bundles it and serves its files apart. */

/* global FOREWORD_ASSETS -- vite.js defines it. */

import { setDefaultAssets } from "../web/embedding/engines.js";

export * from "../web/foreword.js";

setDefaultAssets(typeof FOREWORD_ASSETS === "string" ? FOREWORD_ASSETS : "/foreword/");
