import { expect, test } from "vitest";
import { makeMovable, withRoom } from "../src/layout/columns.js";

test("a movable column keeps its cells as it grows, and gives its old memory back", () => {
  const cells = new Int32Array(700_001).map((_, at) => at + 1);
  const table = { count: 0, inner: { cells } };
  makeMovable(table);
  let column = table.inner.cells;
  for (const length of [700_002, 2_000_000]) {
    const { buffer } = column;
    column = withRoom(column, length);
    expect(buffer.byteLength).toBe(0);
    expect(column.length).toBeGreaterThanOrEqual(length);
    expect(column.findIndex((cell, at) => cell !== (cells[at] ?? 0))).toBe(-1);
  }
});
