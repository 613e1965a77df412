import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readSubtitles } from "../packages/formats/src/index.js";
import { openSource } from "../packages/formats/src/node/index.js";
import { data } from "./evaluate.js";

const read = (name: string) => readSubtitles(openSource(`${data}/formats/translation/${name}`));

describe.skipIf(!existsSync(data))("other tools' subtitles", () => {
  it.each(["bom-utf-16-le.srt", "no-indexes.srt"])("%s has seven cues", async (name) => {
    const cues = await read(name);
    expect(cues).toHaveLength(7);
    expect(cues[0]).toMatchObject({ start: 6500, end: 9000 });
    expect(cues[0].text).toMatch(/^About .* on\nthe .* YouTube$/);
    expect(cues.filter(({ text }) => /^\d*$|-->/m.test(text))).toEqual([]);
  });

  it("takes CR CR LF for one line end", async () => {
    expect(await read("file-SrtFilter-mixedEol.srt")).toEqual([
      { line: 2, start: 11_201, end: 60_005, text: "First title" },
      { line: 6, start: 60_407, end: 62_300, text: "Second title" },
      { line: 10, start: 64_002, end: 65_200, text: "Third title\nand again" },
    ]);
  });
});
