import { expect, test } from "vitest";
import { hiringFor } from "../src/commands/score/hiring.js";

test.each([
  { bytes: 1e6, cores: 8, isLong: false, millisecondsAlone: undefined },
  { bytes: 5e6, cores: 8, isLong: true, millisecondsAlone: undefined },
  { bytes: 5e6, cores: 2, isLong: false, millisecondsAlone: 4000 },
  { bytes: 2e7, cores: 2, isLong: true, millisecondsAlone: 4000 },
])("$bytes bytes on $cores cores start a worker at once: $isLong", ({ bytes, cores, ...when }) => {
  expect(hiringFor(bytes, undefined, cores)).toMatchObject(when);
});

test("threads that are asked for are not held back on two cores, nor let go", () => {
  expect(hiringFor(5e6, 3, 2)).toEqual({ threads: 3, isLong: true });
});
