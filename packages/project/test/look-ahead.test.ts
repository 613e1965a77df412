import { expect, test } from "vitest";
import { lookAhead } from "../src/reading/look-ahead.js";

const entries = Array.from({ length: 7000 }, (_, line) => ({ source: "a", target: "b", line }));
const partOf = (start: number, end: number) => ({
  entries: entries.slice(start, end),
  without: () => [],
});

test.each([700, 1000, 6999])("a stream's head is the same in parts of %i entries", async (size) => {
  async function* parts() {
    for (let start = 0; start < entries.length; start += size) yield partOf(start, start + size);
  }
  const { head, isWhole } = await lookAhead({ name: "-", parts: parts() });
  expect(head).toEqual(entries.slice(0, 5000));
  expect(isWhole).toBe(false);
});

test("the head of a file that is held whole is all of it", async () => {
  const { head } = await lookAhead({ name: "de.json", parts: [partOf(0, entries.length)] });
  expect(head).toHaveLength(entries.length);
});
