// Each `console` block of the manual is a transcript, which has to stay true.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test/folder.js";
import { shell } from "../test/writers.js";

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({
    page,
    transcripts: new MarkdownIt()
      .parse(readFileSync(page, "utf8"), {})
      .filter(({ type, info }) => type === "fence" && info === "console")
      .map(({ content }) => content),
  }))
  .filter(({ transcripts }) => transcripts.length > 0);

it.each(pages)("the commands of $page print what it shows", ({ transcripts }) => {
  const folder = temporaryFolder();
  cpSync("examples/texts", folder, { recursive: true });
  for (const transcript of transcripts) {
    const replayed = [...transcript.matchAll(/^\$ (.*)/gm)].map(([prompt, command]) =>
      `${prompt}\n${shell(`exec 2>&1; ${command}`, folder).stdout}`.trimEnd(),
    );
    expect(replayed.join("\n")).toBe(transcript.trimEnd());
  }
});
