// The systems of "'Alignment is All You Need': Analyzing Cross-Lingual Text Similarity for
// Domain-Specific Applications", with LaBSE and our default beside them.

/** A way to find translations: what encodes the texts, and what ranks them. */
export interface RetrievalSystem {
  readonly name: string;
  /** Word vectors that were never aligned, packs, or the transformer of that name. */
  readonly encoder: "unaligned" | "packs" | "m-bert" | "sbert" | "labse";
  /** The name of a scorer. */
  readonly scorer: string;
  /** Ranks by the default search or, for a transformer, by margin. Otherwise every candidate is ranked by its score. */
  readonly margin: boolean;
  /** How many queries to sample, for a system too slow for all of them. */
  readonly sample?: number;
}

/** A pooled text is one word, so `greedy` and `weighted` both give it the plain cosine. */
export const PAPER_B_SYSTEMS: readonly RetrievalSystem[] = [
  { name: "WMD-NA", encoder: "unaligned", scorer: "wmd", margin: false },
  { name: "WMD-GW", encoder: "unaligned", scorer: "gromov", margin: false, sample: 100 },
  { name: "WMD-A", encoder: "packs", scorer: "wmd", margin: false },
  { name: "M-BERT", encoder: "m-bert", scorer: "greedy", margin: false },
  { name: "M-BERT+margin", encoder: "m-bert", scorer: "weighted", margin: true },
  { name: "SBERT", encoder: "sbert", scorer: "greedy", margin: false },
  { name: "SBERT+margin", encoder: "sbert", scorer: "weighted", margin: true },
  { name: "LaBSE", encoder: "labse", scorer: "greedy", margin: false },
  { name: "LaBSE+margin", encoder: "labse", scorer: "weighted", margin: true },
  { name: "clsts", encoder: "packs", scorer: "meaning", margin: true },
];
