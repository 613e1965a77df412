import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { records, swahili } from "./samples.js";

const BRIDGE = {
  en: "The old bridge over the river was closed on Monday because engineers found deep cracks in two of its pillars. The repairs will take at least three years and cost the city forty million euros. Until then, a small ferry will carry pedestrians and cyclists to the other side every ten minutes.",
  de: "Die alte Brücke über den Fluss wurde am Montag geschlossen, weil Ingenieure tiefe Risse in zwei ihrer Pfeiler fanden. Die Reparaturen werden mindestens drei Jahre dauern und die Stadt vierzig Millionen Euro kosten. Bis dahin bringt eine kleine Fähre alle zehn Minuten Fußgänger und Radfahrer auf die andere Seite.",
};
const BEES = {
  en: "Bees visit thousands of flowers every day to collect the nectar that they turn into honey. In winter they stay inside the hive and keep the queen warm with the heat of their bodies. Many farmers depend on these insects, because fruit trees produce very little without them.",
  es: "Las abejas visitan miles de flores cada día para recoger el néctar que convierten en miel. En invierno se quedan dentro de la colmena y mantienen caliente a la reina con el calor de sus cuerpos. Muchos agricultores dependen de estos insectos, porque los árboles frutales producen muy poco sin ellos.",
};
const OWN = "I wrote this 😀 essay myself, <script>alert(1)</script> and \x1b[31m all.";
const FILES = {
  "essay.txt": `\ufeff${OWN}\r\n\r\n${BRIDGE.en} My sister plays the violin badly. ${BEES.en}\r\n`,
  "own.txt": `${OWN} The bridge in our town is old, and I cross it by bicycle every Monday.`,
  "sources/a&b.txt": `😀 Heute ist das Wetter schön. ${BRIDGE.de} Der Zoo hat einen neuen Tiger.`,
  "sources/more/abejas.html": `<h1>Noticias</h1><p>${BEES.es}</p>`,
};

const run = (args: string[], cwd = temporaryFolder(FILES)) =>
  clsts(["plagiarism", ...args], { cwd });

function cut(text: string, { offset, length }: { offset: number; length: number }): string {
  return [...text.replace(/^\ufeff/, "")].slice(offset, offset + length).join("");
}

describe("plagiarism", () => {
  it("finds passages in sources of several languages, by code points after the BOM", () => {
    const found = records(["plagiarism", "essay.txt", "sources"], { cwd: temporaryFolder(FILES) });
    expect(found.map(({ suspect }) => cut(FILES["essay.txt"], suspect))).toEqual([
      BRIDGE.en,
      BEES.en,
    ]);
    expect(cut(FILES["sources/a&b.txt"], found[0].source)).toBe(BRIDGE.de);
    expect(cut(FILES["sources/more/abejas.html"], found[1].source)).toBe(BEES.es);
    expect(found.map(({ source }) => source)).toMatchObject([
      { file: join("sources", "a&b.txt"), language: "de" },
      { file: join("sources", "more", "abejas.html"), language: "es", text: BEES.es },
    ]);
  });

  it("quotes both sides in text, and says that it gives no verdict", () => {
    const { stdout, stderr } = run(["essay.txt", "sources"]);
    expect(stdout).toContain(BRIDGE.en);
    expect(stdout).toContain(BRIDGE.de);
    expect(stderr).toMatch(/2 matching passages.*2 sources.*not a verdict/s);
  });

  it("reports nothing for a text of one's own, even when it lies among the sources", () => {
    const { status, stdout, stderr } = run(["own.txt", "sources", "./own.txt"]);
    expect([status, stdout]).toEqual([0, ""]);
    expect(stderr).toContain("No matching passage was found in 2 sources.");
  });

  it("names the sources that it cannot use, and goes on", () => {
    const cwd = temporaryFolder({ ...FILES, "sw.txt": swahili, "scan.pdf": "%PDF-1.7\n\0\0" });
    const unusable = ["sw.txt", "scan.pdf"];
    const { status, stderr } = run(["essay.txt", ...unusable, "sources"], cwd);
    expect(status).toBe(0);
    for (const name of unusable) expect(stderr).toContain(`warning: ${name} is left out.`);
    expect(stderr).toMatch(/has no pack.*2 matching passages.*2 more could not be compared/s);
  });

  it("marks a passage in quotation marks, and leaves it out of the share", () => {
    const essay = `Weber writes: “${BRIDGE.en}” My sister plays the violin badly. ${BEES.en}`;
    const cwd = temporaryFolder({ ...FILES, "essay.txt": essay });
    const found = records(["plagiarism", "essay.txt", "sources"], { cwd });
    expect(found.map(({ quoted }) => quoted)).toEqual([true, false]);
    const { stdout, stderr } = run(["essay.txt", "sources", "--format", "html"], cwd);
    expect(stdout).toContain('<mark class="quoted" id="context-1">');
    expect(stderr).toContain(`${Math.round((100 * BEES.en.length) / essay.length)}% of the text`);
  });

  it("writes PAN's XML", () => {
    const { stdout } = run(["essay.txt", "sources/a&b.txt", "--format", "pan"]);
    expect(stdout.split("\n").slice(1)).toEqual([
      '<document reference="essay.txt">',
      `  <feature name="detected-plagiarism" this_language="en" this_offset="${[...OWN].length + 4}" this_length="${BRIDGE.en.length}" source_reference="a&amp;b.txt" source_language="de" source_offset="30" source_length="${BRIDGE.de.length}" />`,
      "</document>",
      "",
    ]);
  });

  it("writes a page in which the documents stay text", () => {
    const cwd = temporaryFolder(FILES);
    expect(run(["essay.txt", "sources", "--out", "report.html"], cwd).status).toBe(0);
    const page = readFileSync(join(cwd, "report.html"), "utf8");
    expect(page).toContain(`${BRIDGE.en}</mark>`);
    expect(page).toContain("&lt;script&gt;alert(1)");
    for (const raw of ["<script", "\x1b", "a&b"]) expect(page).not.toContain(raw);
  });

  it.each([
    [["essay.txt", "essay.txt"], "There is no source"],
    [["essay.txt", "sources", "gone.txt"], "gone.txt"],
    [["-", "-"], "only once"],
    [["gone.txt", "sources"], "gone.txt"],
    [["essay.txt", "sources", "--to", "sw"], "no pack for Swahili"],
    [["essay.txt", "sources", "--minimum-evidence", "0"], "above 0"],
    [["essay.txt", "sources", "--out", "report.pdf"], "give --format"],
    [["essay.txt", "sources", "--out", "sources/more/abejas.html"], "abejas.html"],
  ])("refuses %j", (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });
});
