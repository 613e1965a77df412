/** The quoted examples in one of WordNet's data files, where a synset's gloss follows a bar. */
export function readExamples(data: string): string[] {
  return data.split("\n").flatMap((line) => {
    const gloss = line.split(" | ")[1] ?? "";
    return [...gloss.matchAll(/"([^"]+)"/g)].map(([, example]) => example);
  });
}
