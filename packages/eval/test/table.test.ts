import { describe, expect, it } from "vitest";
import { formatTable, type ResultTable } from "../src/index.js";

const table: ResultTable = {
  title: "STS",
  columns: [{ heading: "system" }, { heading: "r", digits: 1 }, { heading: "pairs" }],
  rows: [
    ["a|b", { estimate: 71.26, low: -0.01, high: 80 }, 250],
    ["other", null, 7],
  ],
  notes: ["Times 100."],
};

describe("formatTable", () => {
  it("aligns text, and says what was not measured", () => {
    expect(formatTable(table, "text").split("\n")).toEqual([
      "STS",
      "",
      "system                   r  pairs",
      "a|b     71.3 (0.0 to 80.0)    250",
      "other         not measured      7",
      "",
      "Times 100.",
      "",
    ]);
  });

  it("escapes Markdown, and sets figures to the right", () => {
    expect(formatTable(table, "markdown")).toContain(
      "|---|--:|--:|\n| a\\|b | 71.3 (0.0 to 80.0) | 250 |\n| other | not measured | 7 |\n",
    );
  });

  it("loses nothing in JSON", () => {
    expect(JSON.parse(formatTable(table, "json"))).toEqual(table);
  });

  it("refuses short rows and NaN", () => {
    expect(() => formatTable({ ...table, rows: [["a"]] }, "text")).toThrow("1 cells for 3");
    expect(() => formatTable({ ...table, rows: [["a", Number.NaN, 1]] }, "json")).toThrow("NaN");
  });
});
