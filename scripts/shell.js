// Running other programs, and skipping a step whose inputs have not changed.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/**
 * Runs a program to its end, and exits with its status if it fails.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a program to its end, and says whether it went well.
 * @param {string} program
 * @param {...string} args
 */
export function succeeds(program, ...args) {
  const { status, signal } = spawnSync(program, args, { stdio: "inherit" });
  if (signal) process.exit(1);
  return status === 0;
}

/**
 * Runs `step` unless the file `stamp` shows that it has already run on these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => unknown} step One that returns false is run again next time.
 */
export async function whenChanged(stamp, inputs, step) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  if ((await step()) !== false) writeFileSync(stamp, digest);
}
