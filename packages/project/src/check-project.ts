import { openCheck } from "./open-check.js";
import type { ProjectOptions } from "./options.js";
import type { CheckedFile, ProjectCheck, Report } from "./results.js";

/**
 * Finds the translation files in some folders, or the originals of some files, and checks them.
 * A file that is broken is a report, and the others are still checked.
 *
 * @throws `CLSTS_NOTHING_TO_CHECK` for a folder with no translations, `CLSTS_UNREADABLE_FILE` for a
 * path that does not exist, `CLSTS_INVALID_CONFIGURATION` and `CLSTS_INVALID_OPTION`.
 */
export async function checkProject(
  paths: string | readonly string[] = ".",
  options: ProjectOptions = {},
): Promise<ProjectCheck> {
  const { catalogues, leftOut, blocks, fails } = await openCheck([paths].flat(), options);
  const files = new Map<string, CheckedFile>();
  const reports: Report[] = [];
  for await (const { reports: found, ...file } of blocks) {
    const key = `${file.language} ${file.file}`;
    files.set(key, { ...file, entries: file.entries + (files.get(key)?.entries ?? 0) });
    for (const report of found) reports.push(report);
  }
  return { passed: !reports.some(fails), catalogues, leftOut, files: [...files.values()], reports };
}
