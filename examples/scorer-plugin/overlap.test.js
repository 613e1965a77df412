import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConformance } from "clsts/scorers";
import overlap from "./overlap.js";

for (const threshold of [0.2, 0.5, 0.9]) {
  test(`overlap conforms with a threshold of ${threshold}`, () => {
    assert.deepEqual(checkConformance(overlap({ threshold })), []);
  });
}

test("a misspelt option is refused", () => {
  assert.throws(() => overlap(Object({ treshold: 0.5 })), /no option "treshold"/);
});
