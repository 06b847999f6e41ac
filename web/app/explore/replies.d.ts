/** What `py_model/bridge/explore.py` answers. */

/** The part of `py_model.ngrams.about.About` that the page shows. */
export interface About {
  name: string;
  language: string;
  licence: string;
  credits: string[];
  method: string;
  probabilities: boolean;
  options: Record<string, string>;
  vocabulary: number;
  orders: { order: number; rows: number; entries: number; bytes: number }[];
  commonest: { text: string; count: number }[][];
  coverage: { words: number; share: number }[];
}

/** One suggestion, explained. */
export interface Row {
  word: string;
  /** The letters typed of it. */
  replaces: string;
  probability: number;
  context: string[];
  /** Its probability by the tables alone, and by the neural model alone if that has answered. */
  tables: number | null;
  neural: number | null;
}
