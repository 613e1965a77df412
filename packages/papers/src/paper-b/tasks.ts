/** Finding each line of one file among the lines of its translation. */
export interface RetrievalTask {
  readonly set: string;
  /** The queries' language, then the candidates'. */
  readonly languages: readonly [string, string];
  /** Their files' names within the set. */
  readonly files: readonly [string, string];
}

const ONE_OF_MANY = /^([a-z]{2,3})\.txt$/;
const ONE_OF_TWO = /^([a-z]{2,3})-([a-z]{2,3})\.\1$/;

/**
 * The tasks in a set's files. `de-en.de` and `de-en.en` make one. Files like `de.txt` are all
 * parallel, and make one for every two languages: into English, or else in alphabetical order.
 * Tasks into English come first.
 */
export function findRetrievalTasks(set: string, fileNames: readonly string[]): RetrievalTask[] {
  const names = fileNames.toSorted();
  const bilingual = names.flatMap((name): RetrievalTask[] => {
    const [, from, to] = ONE_OF_TWO.exec(name) ?? [];
    if (from === undefined) return [];
    return [{ set, languages: [from, to], files: [name, `${from}-${to}.${to}`] }];
  });
  const languages = names.flatMap((name) => ONE_OF_MANY.exec(name)?.[1] ?? []);
  const multilingual = languages.flatMap((from) =>
    languages
      .filter((to) => from !== "en" && (to === "en" || from < to))
      .map(
        (to): RetrievalTask => ({
          set,
          languages: [from, to],
          files: [`${from}.txt`, `${to}.txt`],
        }),
      ),
  );
  const lacksEnglish = (task: RetrievalTask) => Number(task.languages[1] !== "en");
  return [...bilingual, ...multilingual].sort((a, b) => lacksEnglish(a) - lacksEnglish(b));
}
