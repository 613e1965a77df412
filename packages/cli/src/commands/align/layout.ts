import { type Alignment, isPaired } from "@clsts/align/internal";
import { decimal } from "../../output/figures.js";
import { type MemoryFlags, memoryChunks } from "../../output/memory.js";
import type { Layout } from "../../output/print.js";
import { type Group, textOf } from "./align-files.js";
import type { Unit } from "./read-documents.js";

export const layout: Layout<Group> = {
  text: (group) => [
    `${label(group.source)} ↔ ${label(group.target)}  ${verdict(group)}`,
    ...group.source.map((unit) => `  < ${textOf([unit])}`),
    ...group.target.map((unit) => `  > ${textOf([unit])}`),
    "",
  ],
  columns: ["source", "target", "score", "source_numbers", "target_numbers"],
  rows: ({ source, target, score }) => [
    [textOf(source), textOf(target), score, numbers(source).join(), numbers(target).join()],
  ],
  record: ({ source, target, score }) => ({
    source: numbers(source),
    target: numbers(target),
    score,
    sourceText: textOf(source),
    targetText: textOf(target),
    sourceLines: source.map(({ line }) => line),
    targetLines: target.map(({ line }) => line),
  }),
};

/** With the file in which each side of a group starts. */
export const folderLayout: Layout<Group> = {
  ...layout,
  columns: [...layout.columns, "source_file", "target_file"],
  rows: (group) =>
    layout.rows(group).map((row) => [...row, group.source[0]?.file, group.target[0]?.file]),
  record: (group) => ({
    ...layout.record(group),
    sourceFile: group.source[0]?.file ?? null,
    targetFile: group.target[0]?.file ?? null,
  }),
};

/** A translation memory has no use for omissions. */
export function tmx({ documents, groups }: Alignment<Unit>, flags: MemoryFlags): Iterable<string> {
  const units = groups.filter(isPaired).map(({ source, target, score }) => ({
    source: textOf(source),
    target: textOf(target),
    score: score ?? undefined,
  }));
  return memoryChunks(
    units,
    documents.map(({ language }) => language),
    flags,
  );
}

function verdict(group: Group): string {
  if (!isPaired(group)) return `only in the ${group.source.length > 0 ? "source" : "target"}`;
  return group.score === null ? "no score" : `score ${decimal(group.score)}`;
}

function label(units: Unit[]): string {
  const file = units[0]?.file;
  return `${file === undefined ? "" : `${file} `}${numbers(units).join() || "-"}`;
}

function numbers(units: Unit[]): number[] {
  return units.map((unit) => unit.number);
}
