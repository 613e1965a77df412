import type { ResultTable } from "@clsts/eval";
import { mean } from "@clsts/scorers";
import { type PaperAResults, PIPELINES } from "./experiments.js";
import { correlationCells, percent, SPEARMAN } from "./figures.js";
import { PUBLISHED_SIMLEX, PUBLISHED_TRANSLATION } from "./published.js";

export function translationTable({ languages }: PaperAResults): ResultTable {
  return {
    title: "Translation of held-out words into English, %",
    columns: [
      { heading: "Language" },
      { heading: "System" },
      { heading: "P@1", digits: 1 },
      { heading: "P@5", digits: 1 },
      { heading: "Words tested" },
      { heading: "Held out" },
      { heading: "Pairs fitted on" },
    ],
    rows: Object.entries(PUBLISHED_TRANSLATION).flatMap(([language, published]) => [
      [language, "published", published.p1, published.p5, "", "", ""],
      ...PIPELINES.map((pipeline) => {
        const { translation, pairs = "" } = languages.get(language)?.[pipeline] ?? {};
        const { p1, p5, tested = "", words = "" } = translation ?? {};
        return [language, pipeline, percent(p1), percent(p5), tested, words, pairs];
      }),
    ]),
    notes: ["The packs were fitted on other dictionaries, which may hold these words."],
  };
}

export function simlexTable({ simlex, languages }: PaperAResults): ResultTable {
  return {
    title: "SimLex-999, Spearman ×100 of the cosine",
    columns: [{ heading: "Vectors" }, { heading: "Spearman", digits: 1 }, { heading: "Scored" }],
    rows: [
      ...Object.entries(PUBLISHED_SIMLEX).map(([model, rho]) => [`published ${model}`, rho, ""]),
      ...PIPELINES.map((pipeline) => {
        if (!simlex) return [pipeline, null, null];
        // Between two single words, `mean` is their cosine.
        const scores = languages.get("en")?.[pipeline]?.sets.get(simlex)?.scores.get(mean);
        return [pipeline, ...correlationCells(simlex, scores, SPEARMAN)];
      }),
    ],
  };
}
