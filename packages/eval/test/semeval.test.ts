import { describe, expect, it } from "vitest";
import { readSemEval } from "../src/index.js";

const source = (name: string, text: string) => ({ name, bytes: [new TextEncoder().encode(text)] });
const read = (input: string, gold: string) =>
  readSemEval(source("input", input), source("gold", gold));
const input = 'uno\tone\tforum\n"dos\ttwo\tforum\ntres\tthree\tforum\n';

describe("readSemEval", () => {
  it("leaves out and counts the pairs whose gold line is blank, first and last too", async () => {
    expect(await read(input, "\n2.5\n\n")).toEqual({
      pairs: [{ line: 2, source: '"dos', target: "two", gold: 2.5 }],
      unrated: 2,
    });
  });

  it("reads gold as a spreadsheet saves it", async () => {
    const { pairs } = await read(input, '\ufeff"0,5"\r\n""\r\n0\r\n\r\n');
    expect(pairs.map(({ gold }) => gold)).toEqual([0.5, 0]);
  });

  it("refuses files whose lines do not correspond", async () => {
    await expect(read(input, "1\n2\n")).rejects.toThrow("gold ends at line 2");
    await expect(read(input, "1\n2\n3\n4\n")).rejects.toThrow("gold, line 4 has a score");
    await expect(read(`\n${input}`, "1\n2\n3\n\n")).rejects.toThrow("gold, line 1 has a score");
  });

  it("names a gold line that is not a number", async () => {
    await expect(read(input, "1\nn/a\n3\n")).rejects.toThrow('gold, line 2: "n/a"');
  });
});
