// Runs `findPassages` on stand-ins made from parallel articles.
import { findPassages } from "@clsts/align";
import { evaluatePlagiarism, type Reuse } from "@clsts/eval";
import {
  makeComparable,
  type ParallelArticle,
  plantPassages,
  type StandInDocument,
} from "@clsts/eval/internal";
import type { Encoder } from "@clsts/scorers";

const BREAK = "\n\n";

export interface StandIn {
  articles: readonly ParallelArticle[];
  encoders: { source: Encoder; suspect: Encoder };
}

/** Every suspect against every source. */
export async function measurePlanted(standIn: StandIn) {
  const { suspects, sources, cases } = plantPassages(standIn.articles);
  const guilty = new Set(cases.map(({ suspect }) => suspect.document));
  const hosts = suspects.filter(({ name }) => guilty.has(name));
  const clean = suspects.filter(({ name }) => !guilty.has(name));
  const found = await detect(hosts, sources, standIn);
  const falseAlarms = await detect(clean, sources, standIn);
  return {
    ...evaluatePlagiarism([...found, ...falseAlarms], cases),
    cleanDocuments: clean.length,
    falseAlarms: falseAlarms.map(({ suspect, source }) => `${suspect.document} ${source.document}`),
  };
}

/** The articles in which one half of the sentences is reported as taken from the other half. */
export async function sameTopicAlarms({ articles, encoders }: StandIn) {
  const alarms: string[] = [];
  for (const { name, source, target } of makeComparable(articles, { shared: 0 })) {
    const passages = await findPassages({ text: target.join(" "), encoder: encoders.suspect }, [
      { text: source.join(" "), encoder: encoders.source },
    ]);
    if (passages.length > 0) alarms.push(name);
  }
  return alarms;
}

/** The suspects go in as one text, so that one search serves them all. */
async function detect(
  suspects: readonly StandInDocument[],
  sources: readonly StandInDocument[],
  { encoders }: StandIn,
): Promise<Reuse[]> {
  const passages = await findPassages(
    { text: suspects.map(({ text }) => text).join(BREAK), encoder: encoders.suspect },
    sources.map(({ text }) => ({ text, encoder: encoders.source })),
  );
  const starts = [0];
  for (const [at, { text }] of suspects.entries())
    starts.push(starts[at] + text.length + BREAK.length);
  return passages.map(({ suspect, source }) => {
    const at = starts.findLastIndex((start) => start <= suspect.start);
    const [start, end] = [suspect.start - starts[at], suspect.end - starts[at]];
    return {
      suspect: { document: suspects[at].name, start, end },
      source: { document: sources[source.index].name, start: source.start, end: source.end },
    };
  });
}
