// What it takes to hand a workspace's texts to its kernels.
import {
  type Address,
  type AllKernels,
  type ArenaMemory,
  openSearchKernels,
} from "@clsts/kernels/internal";
import type { Texts } from "../layout/texts.js";
import type { Room } from "./room.js";
import type { Workspace } from "./workspace.js";

const kernelsOfMemory = new WeakMap<ArenaMemory, AllKernels>();

export function kernelsOf({ memory }: Workspace): AllKernels {
  const kernels = kernelsOfMemory.get(memory) ?? openSearchKernels(memory);
  kernelsOfMemory.set(memory, kernels);
  return kernels;
}

/** Writes a text's words from place `start` of `out`, as rows that count from `base`. Returns how many they are. */
export function copyWords(
  out: Int32Array,
  start: number,
  texts: Texts,
  text: number,
  base: number,
): number {
  const { members } = texts;
  const first = texts.starts[text];
  const count = texts.starts[text + 1] - first;
  for (let at = 0; at < count; at++) out[start + at] = base + members[first + at];
  return count;
}

/** Writes a text as one vector of this length: the sum of its words' vectors by their roots. */
export function poolText(
  out: Address,
  workspace: Workspace,
  { pooled }: Room,
  texts: Texts,
  text: number,
  side: "query" | "passage",
  length = 1,
): void {
  const { vectors, roots, size } = workspace;
  const count = copyWords(pooled, 0, texts, text, side === "query" ? size.words : 0);
  kernelsOf(workspace).poolRows(
    out,
    vectors.byteOffset,
    size.depth,
    roots.byteOffset,
    pooled.byteOffset,
    count,
    length,
  );
}
