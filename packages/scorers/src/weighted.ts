import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import { alignmentScore, type Pairing, pairOneToOne, toLinks } from "./pairing/pairings.js";
import { basedOnWeighted, type Scorer } from "./scorer.js";
import { cosineSimilarities, withCosines } from "./similarities.js";
import { raiseToSpelling } from "./spelling.js";

/**
 * Words are paired one to one by similarity, where a rare word's spelling
 * counts as well as its vector. Each side takes the weighted mean of its words' similarities, with
 * 0 for an unpaired word, and the two sides are averaged. There is no score when no two words
 * can be compared. A plugin can build on its `similarities`.
 */
export const weighted: Scorer & Required<Pick<Scorer, "similarities">> =
  /* @__PURE__ */ basedOnWeighted({
    name: "weighted",
    similarities,
    relaxation: {
      spelling: true,
      weights: ({ words }: EncodedText) => words.map((word) => word.weight),
      gain: (cosine: number) => cosine,
      bound: (sourceGain: number, targetGain: number) => (sourceGain + targetGain) / 2,
    },
    score(source: EncodedText, target: EncodedText) {
      return withCosines(source, target, (cosines) => {
        const matrix = raiseToSpelling(cosines, source, target);
        return hasEvidence(matrix) ? alignmentScore(matrix, pair(source, target, matrix)) : null;
      });
    },
    explain(source: EncodedText, target: EncodedText) {
      const matrix = similarities(source, target);
      const links = toLinks(source, target, matrix, pair(source, target, matrix));
      return links.filter((link) => link.similarity !== 0);
    },
  });

function similarities(source: EncodedText, target: EncodedText): Matrix {
  return raiseToSpelling(cosineSimilarities(source, target), source, target);
}

/** Words with neither vectors nor spelling to compare leave an exact 0. */
export function hasEvidence({ data }: Matrix): boolean {
  for (let cell = 0; cell < data.length; cell++) if (data[cell] !== 0) return true;
  return false;
}

function pair(source: EncodedText, target: EncodedText, matrix: Matrix): Pairing[] {
  const sourceTotal = totalWeight(source);
  const targetTotal = totalWeight(target);
  return pairOneToOne(matrix, (row, column) => {
    return (source.words[row].weight / sourceTotal + target.words[column].weight / targetTotal) / 2;
  });
}

function totalWeight({ words }: EncodedText): number {
  return words.reduce((sum, word) => sum + word.weight, 0);
}
