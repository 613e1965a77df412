import { type ArenaMemory, type ArenaOptions, createArena, roundUp } from "@clsts/kernels/internal";

/** A typed array's constructor. */
export interface ArrayKind<Cells> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Cells;
}

/** Gives zeroed cells on a cache-line boundary. Their `byteOffset` is their address for a kernel. */
export type Take = <Cells>(kind: ArrayKind<Cells>, length: number) => Cells;

/** Makes an arena that just holds what `layOut` takes. It is called twice: first only to measure. */
export function carve<Parts>(
  layOut: (take: Take) => Parts,
  options: ArenaOptions,
): Parts & { readonly memory: ArenaMemory } {
  let end = 0;
  let buffer: ArrayBufferLike | undefined;
  const take: Take = (kind, length) => {
    const start = end;
    end += roundUp(length * kind.BYTES_PER_ELEMENT, 64);
    return buffer ? new kind(buffer, start, length) : new kind(new ArrayBuffer(0), 0, 0);
  };
  layOut(take);
  const arena = createArena(end, options);
  buffer = arena.buffer;
  end = 0;
  return { ...layOut(take), memory: arena.memory };
}
