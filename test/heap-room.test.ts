import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const lines = Array.from({ length: 700_000 }, (_, line) => `the dog sleeps on couch ${line}\n`);

// The lines of the shorter files fit in the heap, and what is made of them does not.
test.each([
  ["mine small.txt large.txt", 700_000],
  ["mine small.txt large.txt", 100_000],
  ["align small.txt large.txt", 700_000],
  ["search large.txt small.txt", 700_000],
  ["search large.txt small.txt", 150_000],
])("%s with %i lines is refused before the heap runs out", (command, count) => {
  const large = lines.slice(0, count).join("");
  const cwd = temporaryFolder({ "small.txt": "the dog sleeps\n", "large.txt": large });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" };
  expect(clsts([...command.split(" "), "--from", "en"], { cwd, env })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/does not fit in Node's heap of 64 MB.*--max-old-space-size=256/),
  });
});
