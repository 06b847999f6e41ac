// Prints Talk's own layouts as JSON, for the alphabet that is given as JSON.

import { layOut, LAYOUTS, SUGGESTIONS } from "../../web/access/layouts.js";

const alphabet = JSON.parse(process.argv[2]);
const layouts = Object.fromEntries(LAYOUTS.map((name) => [name, layOut(name, alphabet)]));
console.log(JSON.stringify({ suggestions: SUGGESTIONS, layouts }));
