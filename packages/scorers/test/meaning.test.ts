import { expect, test } from "vitest";
import { checkConformance } from "../src/conformance/index.js";
import { meaning } from "../src/index.js";

test("meaning keeps the rules of a scorer", () => {
  expect(checkConformance(meaning)).toEqual([]);
});
