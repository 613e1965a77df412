import { expect, test, vi } from "vitest";
import { readDocument, readSubtitles } from "../../src/index.js";
import { refusal, sourceOf } from "../sources.js";

const [FIRST, SECOND] = ["00:00:01.000 --> 00:00:02.000", "00:00:03.000 --> 00:00:04.000"];
const srt = (times: string) => times.replaceAll(".", ",");

test.each([
  [
    "Subtitle Edit's SRT",
    `\ufeff1\r\n${srt(FIRST)}  X1:1 X2:2 Y1:3 Y2:4\r\n<font color="#ff0">Sí</font>\r\n\r\n2\r\n${srt(SECOND)}\r\n{\\an8}<i>no</i>\r\n\r\n`,
  ],
  ["SRT with a DOS end-of-file byte", `1\n${srt(FIRST)}\nSí\n\n2\n${srt(SECOND)}\nno\n\x1a`],
  ["joined SRT files", `\ufeff1\n${srt(FIRST)}\nSí\n\n\ufeff1\n${srt(SECOND)}\nno\n`],
  ["joined WebVTT files", `WEBVTT\n\n${FIRST}\nSí\n\n\ufeffWEBVTT\n\n${SECOND}\nno\n`],
  [
    "WebVTT with Netflix's classes and notes",
    `WEBVTT\n\nNOTE Netflix\nNOTE Profile: x\n\nSTYLE\n::cue { color: red }\n\n \n \n\n1\n${FIRST}  position:50.00%,middle  align:middle\n<c.spanish><c.bg_transparent>Sí</c.bg_transparent></c.spanish>\n\n2\n${SECOND}\nno\n\nNOTE end\n`,
  ],
  [
    "YouTube's rolling captions",
    `WEBVTT\nKind: captions\n\n${FIRST} align:start\n \nS<00:00:01.500><c>í</c>\n\n00:00:02.000 --> 00:00:02.010\nSí\n \n\n${SECOND}\nSí\nno\n\n00:00:04.000 --> 00:00:04.010\nno\n \n`,
  ],
])("%s gives its two cues", async (_, file) => {
  const onWarning = vi.fn();
  expect(await readSubtitles(sourceOf(file), { onWarning })).toMatchObject([
    { start: 1000, end: 2000, text: "Sí" },
    { start: 3000, end: 4000, text: "no" },
  ]);
  expect(onWarning).not.toHaveBeenCalled();
});

test("a cue that breaks off in its times is skipped with a warning", async () => {
  const onWarning = vi.fn();
  const file = `1\n${srt(FIRST)}\nSí\n\n2\n00:00:03,000 --> 00:00`;
  expect(await readSubtitles(sourceOf(file), { onWarning })).toMatchObject([{ text: "Sí" }]);
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/line 5: .* unfinished cue/)]]);
});

test.each([
  [`1\n${FIRST}\nSí\n\n2\n${SECOND.replace("-->", "→")}\nno\n`, /line 6: .* times/],
  [`1\n${FIRST}\nSí\n\n2\n${SECOND.replace("0", "O")}\nno\n`, /line 6: .* times/],
  ["[Script Info]\nScriptType: v4.00+\n", /SubStation Alpha/],
  ['<?xml version="1.0"?>\n<tt xmlns="http://www.w3.org/ns/ttml"></tt>', /TTML/],
  ["0:00:01.000,0:00:02.000\nSí\n", /SBV/],
])("%j is refused, not taken for text", async (file, message) => {
  await expect(readDocument(sourceOf(file))).rejects.toEqual(
    refusal("CLSTS_INVALID_DOCUMENT", message),
  );
});

// Section 6 of W3C's WebVTT: collecting blocks and timestamps, and parsing cue text.
test.each([
  ["an unknown tag is ignored", `${FIRST}\n<span lang="es">Sí</span> <I>no</I>`, "Sí no"],
  ["a line break's tag does not join words", `${FIRST}\nSí<br>no`, "Sí\nno"],
  ["ruby text may have classes and tags", `${FIRST}\n<ruby>山<rt.x><b>やま</b></ruby>だ`, "山だ"],
  ["a line of spaces does not end a cue", `${FIRST}\n \nNOTE THIS WELL`, "NOTE THIS WELL"],
  ["a line of spaces does not end a note", `${FIRST}\nSí\n\nNOTE one\n \ntwo`, "Sí"],
  ["hours have any number of digits", "475000:00:01.000 --> 475000:00:02.000\nSí", "Sí"],
  ["times need no hours, and no spaces", "00:01.000-->00:02.000\tline:0\nSí", "Sí"],
  ["a label may start as a note does", `NOTE 1\n${FIRST}\nSí`, "Sí"],
  ["regions are passed over", `REGION\nid:a\n\n${FIRST} region:a\nSí`, "Sí"],
  ["references are those of HTML", `${FIRST}\nS&iacute; &lt;i&gt; &#38; 1 < 2`, "Sí <i> & 1 < 2"],
])("in WebVTT, %s", async (_, body, text) => {
  const cues = await readSubtitles(sourceOf(`WEBVTT\ta title\n\n${body}\n`));
  expect(cues.map((cue) => cue.text)).toEqual([text]);
});
