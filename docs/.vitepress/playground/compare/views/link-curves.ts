import type { Analysis, ShownLink } from "../analysis.js";

/** Closer words have stronger links, and none is invisible. */
export function linkOpacity({ similarity }: ShownLink): number {
  return 0.15 + 0.8 * Math.max(0, similarity);
}

/** A link's weight as a share of the heaviest's. Links that all weigh 0, as `mean`'s do, are light. */
export function relativeWeight({ weight }: ShownLink, links: readonly ShownLink[]): number {
  const heaviest = Math.max(...links.map((link) => link.weight));
  return heaviest > 0 ? weight / heaviest : 0.25;
}

/** Curves between two centred columns of words, in a picture 1 wide and 1 high for each row. */
export function linkCurves({ words, links }: Analysis) {
  const rows = Math.max(words[0].length, words[1].length);
  const curves = links.map((link) => {
    const [from, to] = link.ends.map((at, side) => at + 0.5 + (rows - words[side].length) / 2);
    return {
      link,
      path: `M0,${from} C0.5,${from} 0.5,${to} 1,${to}`,
      width: 1 + 6 * relativeWeight(link, links),
      opacity: linkOpacity(link),
    };
  });
  return { rows, curves };
}
