import { type Arena, roundUp } from "@clsts/kernels/internal";
import type { ArrayKind } from "./layout/columns.js";

/** Gives cells on a cache-line boundary. Their `byteOffset` is their address for a kernel. */
export type Take = <Cells>(kind: ArrayKind<Cells>, length: number) => Cells;

/** Lays arrays out in the arena that `provide` gives for them. `layOut` first runs only to measure. */
export function carve<Parts>(
  layOut: (take: Take) => Parts,
  provide: (bytes: number) => Arena,
): Parts & Pick<Arena, "memory"> {
  let end = 0;
  let buffer: ArrayBufferLike | undefined;
  const take: Take = (kind, length) => {
    const start = end;
    end += roundUp(length * kind.BYTES_PER_ELEMENT, 64);
    return buffer ? new kind(buffer, start, length) : new kind(new ArrayBuffer(0), 0, 0);
  };
  layOut(take);
  const arena = provide(end);
  buffer = arena.buffer;
  end = 0;
  return { ...layOut(take), memory: arena.memory };
}
