/** Puts the settings for colours and type on <html>, where the stylesheets find them. */

import { interfaceLanguage, onLanguage } from "../../ui/translate.js";
import { settings } from "./settings.js";

const root = document.documentElement;

settings.follow(({ theme, tint, size, typeface, lineSpacing, letterSpacing }) => {
  Object.assign(root.dataset, { theme, tint, size, typeface, lineSpacing, letterSpacing });
});
onLanguage(() => (root.lang = interfaceLanguage()));
