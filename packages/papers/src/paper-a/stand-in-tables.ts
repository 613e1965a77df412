import type { ResultTable } from "@clsts/eval";
import { createClVsm, cwasa, trainIbmModel1 } from "@clsts/eval";
import { createEncoder, dropFrequent, type Encoder, optimal, weighted } from "@clsts/scorers";
import type { Pack } from "@clsts/vectors";
import type { PaperAData, PaperAOptions } from "./experiments.js";
import { parallelSentenceTask, plagiarismTask, RANKS, type Task } from "./stand-in-tasks.js";

const CAVEAT =
  "A stand-in made from parallel articles, scored with the packs. It is not the paper's data, so the figures cannot be compared with the paper's.";

/** The parallel-sentence and plagiarism experiments, or no tables if there are no articles. */
export async function standInTables(
  data: PaperAData,
  { scorers: added = [], dropFrequent: frequent = 0, signal }: PaperAOptions,
): Promise<Record<string, ResultTable>> {
  if (!data.standIns) return {};
  const { language, articles, training } = data.standIns;
  const [source, english] = [await data.pack(language), await data.pack("en")];
  if (!source || !english) return {};
  const encoders = [encoderOf(source, frequent), encoderOf(english, frequent)] as const;
  const clVsm = createClVsm({
    forward: trainIbmModel1(training.source, training.target, { signal }),
    backward: trainIbmModel1(training.target, training.source, { signal }),
  });
  const scorers = [...new Set([clVsm, cwasa, optimal, weighted, ...added])];

  const tabulate = (title: string, headings: string[], task: Task): ResultTable => ({
    title: `${title} ×100, on a stand-in (${language}-en)`,
    columns: [{ heading: "Scorer" }, ...headings.map((heading) => ({ heading, digits: 1 }))],
    rows: scorers.map((scorer) => {
      signal?.throwIfAborted();
      return [scorer.name, ...task.measure(scorer).map((figure) => 100 * figure)];
    }),
    notes: [task.size, CAVEAT],
  });
  return {
    parallelSentences: tabulate(
      "Parallel sentences",
      ["Average precision", "Recall at 90% precision", "Recall at 80% precision"],
      await parallelSentenceTask(articles, encoders),
    ),
    plagiarism: tabulate(
      "Plagiarism: recall of characters",
      RANKS.map((k) => `R@${k}`),
      await plagiarismTask(articles, encoders),
    ),
  };
}

function encoderOf(pack: Pack, frequent: number): Encoder {
  const encoder = createEncoder(pack);
  return {
    ...encoder,
    encode: (texts) => encoder.encode(texts).map((text) => dropFrequent(text, frequent)),
  };
}
