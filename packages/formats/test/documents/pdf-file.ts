import { deflateSync } from "node:zlib";

/** Text at a place. In Courier each character is 0.6 of `size` wide. */
export type Placed = [text: string, x: number, y: number, size?: number];

/** Lines of 10 points, 12 apart. */
export function column(lines: string[], x = 50, top = 700): Placed[] {
  return lines.map((text, at) => [text, x, top - 12 * at]);
}

/** A PDF that draws each page's texts in the order given. */
export function pdfOf(...pages: Placed[][]): Buffer {
  const characters = [...new Set(pages.flat().flatMap(([text]) => [...text]))];
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
  const code = (character: string) => hex(33 + characters.indexOf(character), 2);
  const draw = ([text, x, y, size = 10]: Placed) =>
    `BT /F ${size} Tf ${x} ${y} Td <${[...text].map(code).join("")}> Tj ET`;
  const letters = characters.map((one) => `<${code(one)}> <${hex(one.charCodeAt(0), 4)}>`);
  const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange
    ${letters.length} beginbfchar ${letters.join(" ")} endbfchar endcmap`;
  const contents = pages.map((page) => streamOf(deflateSync(page.map(draw).join("\n"))));
  const font = `/Subtype/Type1/BaseFont/Courier/FirstChar 0/LastChar 255/Widths[${"600 ".repeat(256)}]/ToUnicode 3 0 R`;
  return pdfWith(contents, { font, third: streamOf(deflateSync(map)) });
}

export function streamOf(data: Buffer, entries = "/Filter/FlateDecode"): string {
  return `<<${entries}/Length ${data.length}>>\nstream\n${data.toString("latin1")}\nendstream`;
}

/** A page for each stream, with the font F. The object `third` is also the pages' form X. */
export function pdfWith(
  contents: string[],
  { font = "/Subtype/Type1/BaseFont/Courier", third = "null", trailer = "" } = {},
): Buffer {
  const kids = contents.map((_, at) => `${4 + 2 * at} 0 R`);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(" ")}]/MediaBox[0 0 595 842]/Resources<</Font<</F<</Type/Font${font}>>>>/XObject<</X 3 0 R>>>>>>`,
    third,
    ...contents.flatMap((stream, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${5 + 2 * at} 0 R>>`,
      stream,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}
