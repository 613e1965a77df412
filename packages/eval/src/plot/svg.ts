type Attributes = Record<string, string | number>;

/** What XML 1.0 cannot hold even as a reference, with the other control characters. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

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

function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
