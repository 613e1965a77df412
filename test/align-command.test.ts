import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { align } from "../src/index.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, records, spanish } from "./samples.js";

const [es, en] = [spanish, english].map((texts) => texts.map((text) => `${text}.`));
const joined = `${english[1]}, and ${en[2].toLowerCase()}`;
const languages = ["--from", "es", "--to", "en"];

function srt(cues: [second: number, text: string][]): string {
  const time = (second: number) => `00:00:${String(second).padStart(2, "0")},000`;
  return lines(cues.map(([at, text], n) => `${n + 1}\n${time(at)} --> ${time(at + 2)}\n${text}\n`));
}

const files = {
  "es.txt": lines([es[0], "", es[1], es[2]]),
  "en.txt": lines(["", en[0], joined]),
  "es.md": `**${es[0]}** ${es[1].replace(", ", ",\n")} ${es[2]}`,
  "en.html": `<p>${en[0]} ${joined}</p>`,
  "es.srt": srt([
    [1, es[0]],
    [4, es[1]],
    [10, es[2]],
  ]),
  "en.srt": srt([
    [21, en[0]],
    [24, en[1]],
    [27, "[Loud music from a radio]"],
    [30, en[2]],
  ]),
  "blank.txt": "\n \n",
};

const run = (...args: string[]) => clsts(["align", ...args], { cwd: temporaryFolder(files) });

describe("clsts align", () => {
  it("gives the files' own line numbers with --lines, and the score command's scores", () => {
    const [{ score }] = records(["score", es[0], en[0]]);
    const cwd = temporaryFolder(files);
    expect(records(["align", "es.txt", "en.txt", "--lines"], { cwd })).toMatchObject([
      { source: [1], target: [2], score },
      { source: [3, 4], target: [3] },
    ]);
  });

  it("splits documents into sentences, and numbers those", () => {
    const { stdout } = run("es.md", "en.html", "--format", "tsv");
    const rows = stdout.trimEnd().split("\n");
    expect(rows.map((row) => row.split("\t").toSpliced(2, 1))).toEqual([
      ["source", "target", "source_numbers", "target_numbers"],
      [es[0], en[0], "1", "1"],
      [`${es[1]} ${es[2]}`, joined, "2,3", "2"],
    ]);
  });

  it("gives the line on which each sentence or cue starts", () => {
    const [first, , , last] = records(["align", "es.md", "en.srt"], {
      cwd: temporaryFolder(files),
    });
    expect(first).toMatchObject({ source: [1], sourceLines: [1], target: [1], targetLines: [2] });
    expect(last).toMatchObject({ source: [3], sourceLines: [2], target: [4], targetLines: [14] });
  });

  it("shows omissions as text, and leaves them out of TMX", () => {
    expect(run("es.srt", "en.srt").stdout).toContain("- ↔ 3  only in the target\n  > [Loud music");
    const cwd = temporaryFolder(files);
    clsts(["align", "es.srt", "en.srt", "--to", "en-GB", "--out", "both.tmx"], { cwd });
    const tmx = readFileSync(join(cwd, "both.tmx"), "utf8");
    expect([...tmx.matchAll(/<seg>(.*?)<\/seg>/g)].map(([, text]) => text)).toEqual(
      es.flatMap((text, at) => [text, en[at]]),
    );
    expect(tmx).toContain('xml:lang="en-GB"');
  });

  it("writes subtitles in both languages on the source's clock", () => {
    expect(run("es.srt", "en.srt", "--format", "srt").stdout).toBe(
      srt([
        [1, `${es[0]}\n${en[0]}`],
        [4, `${es[1]}\n${en[1]}`],
        [7, "[Loud music from a radio]"],
        [10, `${es[2]}\n${en[2]}`],
      ]),
    );
  });

  it("takes the target's timings when the source has none", () => {
    expect(run("es.md", "en.srt", "--format", "vtt").stdout).toContain(
      `WEBVTT\n\n1\n00:00:21.000 --> 00:00:23.000\n${es[0]}\n${en[0]}\n`,
    );
  });

  it("writes a page with linked words, on which markup stays text", () => {
    const cwd = temporaryFolder({ "<b>.txt": `${es[0]} <script>`, "en.txt": `${en[0]} <script>` });
    const args = ["align", "<b>.txt", "en.txt", "--lines", "--format", "html", ...languages];
    const { stdout } = clsts(args, { cwd });
    expect(stdout).toContain('data-word="1" data-to="1">perro</span>');
    expect(stdout.match(/<script>|<b>/g)).toEqual(["<script>"]);
  });

  it.each([
    [["es.txt", "en.txt", "--format", "srt"], "need timings"],
    [["es.txt", "en.txt", "--out", "en.txt"], "en.txt"],
    [["es.txt", "en.txt", "--out", "both.xlsx"], "XLSX"],
    [["es.txt", "blank.txt", "--lines"], "blank.txt"],
    [["es.srt", "en.srt", "--lines"], "Leave out --lines"],
    [["es.txt", "en.txt", "--encoder", "sbert"], "Leave out --encoder"],
    [["-", "-"], "only once"],
  ])("refuses %j", (args, message) => {
    expect(run(...args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("the align function", () => {
  it("takes running text or sentences", async () => {
    expect(await align(es.join(" "), [en[0], "", joined])).toMatchObject([
      { source: [0], target: [0], sourceText: es[0], targetText: en[0] },
      { source: [1, 2], target: [2], sourceText: `${es[1]} ${es[2]}`, targetText: joined },
    ]);
  });

  it("aligns the example of its documentation", async () => {
    const groups = await align(
      "Der Hund schläft. Die Katze frisst.",
      "The dog sleeps and the cat eats.",
    );
    expect(groups).toMatchObject([{ source: [0, 1], target: [0] }]);
  });

  it("refuses what is not text", async () => {
    await expect(align(JSON.parse("[1]"), "")).rejects.toMatchObject({
      code: "CLSTS_INVALID_TEXT",
    });
  });
});
