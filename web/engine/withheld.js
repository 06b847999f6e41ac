/** Stands for what was not typed, such as a picture or pasted text. Python learns none of it. */
export const WITHHELD = "\ufffc";
