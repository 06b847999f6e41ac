import type { Plugin } from "vite";

export interface Options {
  /** A folder written by `foreword site`, to serve in place of the package's own. */
  site?: string;
}

/** Serves Foreword's files under `foreword/` in development, and adds them to a build. */
export default function foreword(options?: Options): Plugin;
