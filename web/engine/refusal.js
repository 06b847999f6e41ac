/**
 * A failure that the user can put right: JavaScript's twin of `ForewordError` in Python.
 *
 *     new Refusal("The download of {path} failed.", { code: "download-failed", path })
 *
 * The message is English. The page translates it by its code, and the details fill the gaps.
 */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {{code?: string} & Record<string, string | number>} details
   */
  constructor(message, { code = "", ...details } = {}) {
    super(message.replace(/\{(\w+)\}/g, (gap, name) => String(details[name] ?? gap)));
    this.code = code;
    this.details = details;
  }

  /** @param {RefusalData} data */
  static from({ message, code, details }) {
    return Object.assign(new Refusal(""), { message, code, details });
  }
}

/** @typedef {Pick<Refusal, "message" | "code" | "details">} RefusalData */

/**
 * Any error as plain data for the user. Between threads an error would lose its code.
 *
 * @param {unknown} error
 * @returns {RefusalData}
 */
export function refusalData(error) {
  const { message, code, details } = error instanceof Refusal ? error : unforeseen(error);
  return { message, code, details };
}

/** @param {unknown} error */
function unforeseen(error) {
  console.error(error);
  if (error instanceof DOMException) {
    return new Refusal(
      "The browser refused to read or store it ({cause}). Free some space, or allow this site to " +
        "store data.",
      { code: "storage-refused", cause: error.name },
    );
  }
  return new Refusal("Foreword met a fault of its own. Reload the page to start it again.", {
    code: "own-fault",
  });
}
