import { PROBLEMS } from "@clsts/check";
import { languageName } from "@clsts/languages/node/internal";
import * as project from "@clsts/project";
import { assertOptions, typeError, wrongType } from "../arguments.js";
import { chooseScorer, type ScoringOptions } from "../scoring.js";

export type CheckProjectOptions = Omit<project.ProjectOptions, "scorer"> &
  Pick<ScoringOptions, "scorer">;

/**
 * What `clsts check` does: finds the translation files in a folder, and what is wrong with them.
 * It also takes files, and several paths.
 *
 * @example
 * const { passed, reports } = await checkProject(".", { since: "origin/main" });
 *
 * @throws `CLSTS_NOTHING_TO_CHECK` for a folder with no translations, `CLSTS_UNREADABLE_FILE` for a
 * path that does not exist, `CLSTS_INVALID_CONFIGURATION` and `CLSTS_INVALID_OPTION`.
 */
export async function checkProject(
  paths: string | readonly string[] = ".",
  options: CheckProjectOptions = {},
): Promise<project.ProjectCheck> {
  assertOptions(options, {
    source: true,
    from: true,
    to: true,
    config: true,
    since: true,
    ignore: true,
    skip: true,
    glossary: true,
    strict: true,
    encoding: true,
    scorer: true,
    threads: true,
    signal: true,
    onWarning: true,
    onProgress: true,
  });
  const list = [paths].flat();
  if (list.length === 0 || list.some((path) => typeof path !== "string")) {
    throw wrongType("The path", "a string, or an array with at least one");
  }
  const { from, to, skip = [] } = options;
  if (!Array.isArray(skip) || !skip.every((problem) => PROBLEMS.includes(problem))) {
    throw typeError("CLSTS_INVALID_OPTION", `skip must be a list of ${PROBLEMS.join(", ")}.`);
  }
  if ([from, to].some((tag) => tag !== undefined && !languageName(String(tag)))) {
    throw typeError("CLSTS_INVALID_OPTION", "from and to must be language tags, such as pt-BR.");
  }
  const scorer = await chooseScorer(options);
  return project.checkProject(list, { ...options, scorer: options.scorer ? scorer : undefined });
}
