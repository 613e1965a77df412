import { extname } from "node:path";
import type { TableFormat } from "@clsts/eval";
import { usageError } from "../../errors.js";

const OTHER_FORMATS = ["csv", "tsv", "jsonl", "xlsx", "xml", "html", "gz"];

/** The format of an experiment's tables: the one given, or the one that `out` promises. */
export function tableFormat({
  format,
  out = "-",
}: {
  format?: TableFormat;
  out?: string;
}): TableFormat {
  if (format) return format;
  const extension = extname(out).slice(1).toLowerCase();
  if (extension === "md") return "markdown";
  if (extension === "json") return "json";
  if (!OTHER_FORMATS.includes(extension)) return "text";
  throw usageError(
    `${out} would not hold ${extension.toUpperCase()}. End its name in .md, .json or .txt, or give --format.`,
  );
}
