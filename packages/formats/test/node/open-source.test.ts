import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/folder.js";
import { openSource } from "../../src/node/index.js";
import { linesOf, refusal } from "../sources.js";

test("a file is read by its content, not its name", async () => {
  const path = join(temporaryFolder({ "a.gz": "niño\n" }), "a.gz");
  expect(await linesOf(openSource(path))).toEqual([{ number: 1, text: "niño" }]);
});

test.each([
  ["absent", /absent: there is no such file/],
  [".", /it is a folder/],
  ["a/b", /is not a folder/],
])("the path %s is refused with %s", async (path, message) => {
  const source = openSource(join(temporaryFolder({ a: "text" }), path));
  await expect(linesOf(source)).rejects.toEqual(refusal("CLSTS_UNREADABLE_FILE", message));
});
