// GitHub's workflow commands, which show a finding on its line in a pull request.
import { escapeTerminal } from "@clsts/formats";
import { countingMissing } from "./count-missing.js";
import { detailsOf, titleOf } from "./excerpt.js";
import type { FormatOptions, Formatter } from "./formatter.js";
import { repositoryPaths } from "./repository-path.js";

export function annotationFormatter(options: FormatOptions): Formatter {
  const pathOf = repositoryPaths(options.root);
  return countingMissing((report) => {
    const { severity, file, line, reason } = report;
    const place = `file=${property(pathOf(file))},line=${line ?? 1}`;
    const message = [reason, ...detailsOf(report)].map(data).join("%0A");
    return `::${severity} ${place},title=${property(titleOf(report))}::${message}\n`;
  }, options);
}

function data(text: string): string {
  return escapeTerminal(text).replaceAll("%", "%25");
}

function property(text: string): string {
  return data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
