import type { Node, Pair } from "yaml";
import type { Span } from "../../span.js";
import type { WholeText } from "../../translations/text/whole-text.js";
import type { YamlTree } from "./yaml-tree.js";

/**
 * What to take out to be rid of some pairs. A map that loses all of its pairs goes too, unless it is
 * a language's root, and so does whatever refers to an anchor that went.
 */
export function yamlCuts(
  file: WholeText,
  { yaml, root, resolve }: YamlTree,
  failed: ReadonlySet<Pair>,
  roots: ReadonlySet<Pair>,
): Span[] {
  const gone = new Set<unknown>();

  function nodesOf({ key, value }: Pair): Node[] {
    const nodes: Node[] = [];
    for (const part of [key, value].filter(yaml.isNode)) {
      yaml.visit(part, { Node: (_, node) => void nodes.push(node) });
    }
    return nodes;
  }

  function spanOf(pair: Pair, isFlow: boolean): Span {
    const ranges = [pair.key, pair.value]
      .filter(yaml.isNode)
      .flatMap(({ range }) => (range ? [range] : []));
    const start = ranges[0][0];
    let end = ranges[ranges.length - 1][1];
    if (isFlow) {
      const comma = /(?:\s|#.*\n)*, */y;
      comma.lastIndex = end;
      return { start, end: comma.test(file.text) ? comma.lastIndex : end };
    }
    while (end > start + 1 && /\s/.test(file.text[end - 1])) end--;
    return {
      start: file.startOfLine(file.lineAt(start)),
      end: file.startOfLine(file.lineAt(end - 1) + 1),
    };
  }

  /** An anchor comes before its aliases, so one pass in the file's order is enough. */
  function cutMap(map: unknown): { spans: Span[]; isEmptied: boolean } {
    if (!yaml.isMap(map)) return { spans: [], isEmptied: false };
    let kept = 0;
    const spans = map.items.flatMap((pair) => {
      const inner = cutMap(pair.value);
      const isOrphan =
        !yaml.isMap(pair.value) && nodesOf(pair).some((node) => gone.has(resolve(node)));
      if (failed.has(pair) || isOrphan || (inner.isEmptied && !roots.has(pair))) {
        for (const node of nodesOf(pair)) gone.add(node);
        return [spanOf(pair, map.flow === true)];
      }
      if (inner.isEmptied) gone.add(pair.value);
      kept++;
      return inner.spans;
    });
    return { spans, isEmptied: kept === 0 && map.items.length > 0 };
  }
  return cutMap(root).spans;
}
