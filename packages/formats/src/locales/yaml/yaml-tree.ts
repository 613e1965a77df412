import type * as Yaml from "yaml";
import { escapeTerminal } from "../../escape.js";
import { type WholeText, withLineFeeds } from "../../translations/text/whole-text.js";

export interface YamlTree {
  yaml: typeof Yaml;
  root: unknown;
  /** What an alias refers to. Any other node is itself. */
  resolve(node: unknown): unknown;
}

export const MAXIMUM_DEPTH = 200;
export const TOO_DEEP = `values nest deeper than the limit of ${MAXIMUM_DEPTH}.`;

/** A value in quotes that ends its line, though perhaps not the line that it starts on. */
const QUOTED_VALUE =
  /^([ \t]*(?:- |[^\s#][^\n:]*: ) *)('[^']*(?:''[^']*)*'|"[^"\\]*(?:\\[\s\S][^"\\]*)*")(?=[ \t]*\r?$)/gm;

/** By YAML 1.2, in which `no` and `yes` are text. Aliases are left as they are, so nothing grows. */
export async function parseYaml(file: WholeText): Promise<YamlTree> {
  const yaml = await import("yaml");
  const parse = (text: string) =>
    yaml.parseDocument(text, { schema: "core", uniqueKeys: false, prettyErrors: false });
  const text = withLineFeeds(file.text);
  let document = parse(text);

  // Ruby reads, and for long wrote, quoted text that goes on to the left of its key. The standard
  // forbids that, so such a text is parsed apart, and blanks hold its place.
  const apart = new Map<number, string>();
  if (document.errors.length > 0) {
    const lenient = parse(
      text.replace(QUOTED_VALUE, (whole, lead: string, quoted: string, offset: number) => {
        const alone = quoted.includes("\n") ? parse(quoted) : undefined;
        if (alone?.errors.length !== 0) return whole;
        apart.set(offset + lead.length, String(alone.toJS()));
        return `${lead}"${" ".repeat(quoted.length - 2)}"`;
      }),
    );
    const [error] = lenient.errors;
    if (error?.code === "RESOURCE_EXHAUSTION") throw file.fault(error.pos[0], TOO_DEEP);
    if (error) {
      const cause = error.code === "MULTIPLE_DOCS" ? "a second document" : error.message;
      throw file.fault(
        error.pos[0],
        `not valid YAML (${escapeTerminal(cause)}). Correct it there.`,
      );
    }
    document = lenient;
  }

  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  yaml.visit(document, {
    Node(_, node, path) {
      const offset = node.range?.[0] ?? 0;
      // The path has both a map and a pair for each level.
      if (path.length > 2 * MAXIMUM_DEPTH) throw file.fault(offset, TOO_DEEP);
      if (yaml.isScalar(node)) node.value = apart.get(offset) ?? node.value;
      if (!yaml.isAlias(node)) {
        if (node.anchor) anchors.set(node.anchor, node);
      } else if (anchors.has(node.source)) targets.set(node, anchors.get(node.source));
      else
        throw file.fault(
          offset,
          "an alias has no anchor above it. Quote a text that starts with *.",
        );
    },
  });
  return { yaml, root: document.contents, resolve: (node) => targets.get(node) ?? node };
}
