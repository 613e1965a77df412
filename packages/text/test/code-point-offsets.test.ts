import fc from "fast-check";
import { expect, test } from "vitest";
import { codePointOffsets } from "../src/index.js";

test("an offset becomes the number of code points before it", () => {
  const property = fc.property(fc.array(fc.constantFrom(..."aé🙂𠮷")), (characters) => {
    const convert = codePointOffsets(characters.join(""));
    for (let count = 0; count <= characters.length; count++) {
      expect(convert(characters.slice(0, count).join("").length)).toBe(count);
    }
  });
  fc.assert(property);
});
