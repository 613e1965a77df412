import { inputError } from "@clsts/errors";
import type { ProjectCheck } from "../results.js";
import { annotationFormatter } from "./annotations.js";
import type { FormatOptions, Formatter } from "./formatter.js";
import { htmlFormatter } from "./html.js";
import { sarifFormatter } from "./sarif.js";
import { summarizeCheck } from "./summary.js";
import { textFormatter } from "./text.js";

export type CheckFormat = "text" | "sarif" | "github" | "html";

export const FORMATTERS: Record<CheckFormat, (options: FormatOptions) => Formatter> = {
  text: textFormatter,
  sarif: sarifFormatter,
  github: annotationFormatter,
  html: htmlFormatter,
};

/**
 * What `clsts check --format` prints.
 *
 * @example
 * await writeFile("check.sarif", formatCheck(await checkProject("."), "sarif"));
 */
export function formatCheck(
  check: Pick<ProjectCheck, "files" | "reports">,
  format: CheckFormat,
  options: FormatOptions = {},
): string {
  if (!Object.hasOwn(FORMATTERS, format)) {
    const message = `"${format}" is not a format. Choose from ${Object.keys(FORMATTERS).join(", ")}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const formatter = FORMATTERS[format](options);
  return formatter.add(check.reports) + formatter.end(summarizeCheck(check));
}
