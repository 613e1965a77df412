import { escapeXml } from "@clsts/formats/internal";

type Attributes = Record<string, string | number>;

/** An element around markup. Users' text goes through `textElement` instead. */
export function element(
  name: string,
  attributes: Attributes,
  children: readonly string[] = [],
): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : escapeXml(value)}"`,
  );
  const start = `<${name}${written.join("")}`;
  return children.length > 0 ? `${start}>${children.join("\n")}</${name}>` : `${start}/>`;
}

export function textElement(
  name: "text" | "title",
  text: string,
  attributes: Attributes = {},
): string {
  return element(name, attributes, [escapeXml(text)]);
}

/** A tenth of a pixel is as fine as a plot needs. */
export function rounded(coordinate: number): number {
  return Math.round(10 * coordinate) / 10;
}
