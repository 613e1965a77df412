/** What XML 1.0 cannot hold even as a reference: most C0 controls, lone surrogates, U+FFFE and U+FFFF. */
export const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const REFERENCES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
  ["'", "&#39;"],
  // A parser would turn a bare one into a line feed.
  ["\r", "&#13;"],
]);

/** Text for an element or a quoted attribute of XML or HTML. What XML cannot hold becomes U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(NOT_IN_XML, "\ufffd")
    .replace(/[&<>"'\r]/g, (character) => REFERENCES.get(character) ?? character);
}

/** Attributes with a space before each, less the undefined ones. Tabs and line ends survive. */
export function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = escapeXml(String(value)).replaceAll("\t", "&#9;").replaceAll("\n", "&#10;");
      return ` ${name}="${text}"`;
    })
    .join("");
}
