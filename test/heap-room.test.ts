import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const corpus = Array.from(
  { length: 700_000 },
  (_, line) => `the dog sleeps on couch ${line}\n`,
).join("");

test.each(["mine small.txt large.txt", "align small.txt large.txt", "search large.txt small.txt"])(
  "%s is refused before the heap runs out",
  (command) => {
    const cwd = temporaryFolder({ "small.txt": "the dog sleeps\n", "large.txt": corpus });
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" };
    expect(clsts([...command.split(" "), "--from", "en"], { cwd, env })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(
        /does not fit in Node's heap of 64 MB.*--max-old-space-size=256/,
      ),
    });
  },
);
