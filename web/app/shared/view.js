/** The site reopens in the view last used. */

import { StoredRecord } from "../../storage/record.js";

const record = new StoredRecord("view", { name: "write" }, { holds: "settings" });

export function lastView() {
  return record.read().name;
}

/** @param {"write" | "talk"} name The view on this page. It counts as used whenever it is shown. */
export function rememberView(name) {
  const remember = () => document.hidden || lastView() === name || record.write({ name });
  remember();
  document.onvisibilitychange = remember;
}
