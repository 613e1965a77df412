import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import { link } from "./pairing/linked-pair.js";
import { pairArena } from "./pairing/pair-arena.js";
import { pairOneToOne, toLinks } from "./pairing/pairings.js";
import { basedOnWeighted, type Scorer } from "./scorer.js";
import { cosineSimilarities } from "./similarities.js";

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
      const pair = link(source, target);
      return hasEvidence(pair.similarities) ? pair.score : null;
    },
    explain(source: EncodedText, target: EncodedText) {
      const matrix = similarities(source, target);
      const [ourTotal, theirTotal] = [totalWeight(source), totalWeight(target)];
      const pairings = pairOneToOne(
        matrix,
        (row, column) =>
          (source.words[row].weight / ourTotal + target.words[column].weight / theirTotal) / 2,
      );
      return toLinks(source, target, matrix, pairings).filter(({ similarity }) => similarity !== 0);
    },
  });

function similarities(source: EncodedText, target: EncodedText): Matrix {
  return raiseToSpelling(cosineSimilarities(source, target), source, target);
}

/** Raises each similarity to that of the two spellings, in place. */
export function raiseToSpelling(matrix: Matrix, source: EncodedText, target: EncodedText): Matrix {
  const arena = pairArena();
  arena.table.makeRoom();
  return arena.raiseToSpelling(matrix, arena.table.list(source), arena.table.list(target));
}

/** Words with neither vectors nor spelling to compare leave an exact 0. */
export function hasEvidence({ data }: Matrix): boolean {
  for (let cell = 0; cell < data.length; cell++) if (data[cell] !== 0) return true;
  return false;
}

function totalWeight({ words }: EncodedText): number {
  return words.reduce((sum, word) => sum + word.weight, 0);
}
