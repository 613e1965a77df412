import { expect } from "vitest";
import { clsts } from "../test/command.js";

/** The evaluation sets may not be redistributed, so they live outside the repository. */
export const data = process.env.CLSTS_DATA ?? "../shared/data";

type Figures = Record<string, number>;

const measured = new Map<string, Figures>();

/** The record of `clsts eval ARGS`, run in the data folder. Each command runs once. */
export function evaluate(args: string[], from: string, to = "en"): Figures {
  const command = ["eval", ...args, "--from", from, "--to", to, "--format", "jsonl"];
  const key = command.join(" ");
  const figures = measured.get(key) ?? run(command);
  measured.set(key, figures);
  return figures;
}

function run(command: string[]): Figures {
  const { status, stdout, stderr } = clsts(command, { cwd: data });
  expect(status, stderr).toBe(0);
  console.log(command.join(" "), stdout.trim());
  return JSON.parse(stdout);
}
