import { search } from "clsts";

/** Under this score, a ticket has too little in common with any description. */
const MINIMUM_SCORE = 0.3;

/**
 * The label of each ticket, or `null` for one that a person should read. `labels` gives each label
 * a few descriptions, and neither they nor the tickets need to be in one language.
 */
export async function route(tickets, labels) {
  const descriptions = Object.entries(labels).flatMap(([label, texts]) =>
    texts.map((text) => ({ label, text })),
  );
  const texts = descriptions.map(({ text }) => text);
  const matches = await search(tickets, texts, { top: 1 });
  return matches.map(([best]) =>
    best && best.score >= MINIMUM_SCORE ? descriptions[best.index].label : null,
  );
}
