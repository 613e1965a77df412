import { expect } from "vitest";
import { clsts } from "../test/command.js";

/** The evaluation sets may not be redistributed, so they live outside the repository. */
export const data = process.env.CLSTS_DATA ?? "../shared/data";

/** The record of `clsts eval ARGS` into English, run in the data folder. */
export function evaluate(args: string[], from: string): Record<string, number> {
  const flags = ["--from", from, "--to", "en", "--format", "jsonl"];
  const { status, stdout, stderr } = clsts(["eval", ...args, ...flags], { cwd: data });
  expect(status, stderr).toBe(0);
  console.log(args.join(" "), stdout.trim());
  return JSON.parse(stdout);
}
