/** Numbers and names, as the language of the interface writes them. */

import { interfaceLanguage } from "./translate.js";

/** @param {Intl.NumberFormatOptions} options */
const format = (options) => (/** @type {number} */ value) =>
  value.toLocaleString(interfaceLanguage(), options);

export const whole = format({ maximumFractionDigits: 0 });
export const brief = format({ maximumSignificantDigits: 2 });
export const compact = format({ notation: "compact" });
export const percent = format({ style: "percent", maximumSignificantDigits: 2 });
export const finePercent = format({ style: "percent", minimumFractionDigits: 1 });

/** @param {number} count */
export function bytes(count) {
  const [unit, size] = count < 1e6 ? ["kilobyte", count / 1e3] : ["megabyte", count / 1e6];
  return format({ style: "unit", unit, maximumFractionDigits: size < 10 ? 1 : 0 })(size);
}
