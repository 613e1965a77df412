import type { Control } from "@clsts/kernels";
import { type Address, type ArenaMemory, writePanels, writeRows } from "@clsts/kernels/internal";
import { carve } from "../carve.js";
import { commonDimensions } from "../dimensions.js";
import type { Engine } from "../engine.js";
import { stage } from "../progress.js";
import type { Block } from "./blocks.js";
import { type Layout, layOut, type SideLayout, STRIP, shapeOf } from "./layout.js";
import { indexSpellings } from "./spelling-index.js";
import { compareStrips, finishStrips, type Tile } from "./tile.js";

interface TableOptions extends Engine {
  /** Whether words that are spelled alike count as similar. */
  readonly spelling: boolean;
  /** Makes the table hold, for each cosine, a byte that is never below this function of it. */
  readonly gain?: (cosine: number) => number;
  /** Room for the caller's results, at `results`. */
  readonly resultBytes: number;
}

/** About how much of a tile's time has gone after each stage. */
const COMPARED = 0.4;
const FINISHED = 0.6;

/** The similarities of two sides' distinct words, built one tile at a time in one arena. */
export class WordTable {
  readonly buffer: ArrayBufferLike;
  readonly results: Address;
  readonly #memory: ArenaMemory;
  readonly #layout: Layout;

  constructor(
    private readonly queries: readonly Block[],
    private readonly corpus: readonly Block[],
    private readonly options: TableOptions,
  ) {
    const { runner, simd, resultBytes } = options;
    const sizes = {
      queries: shapeOf(queries),
      corpus: shapeOf(corpus),
      dimensions: commonDimensions([...queries, ...corpus]),
      threads: runner.threads,
    };
    const { layout, results, memory } = carve(
      (take) => ({ layout: layOut(take, sizes), results: take(Uint8Array, resultBytes) }),
      { shared: runner.threads > 1, simd },
    );
    this.buffer = results.buffer;
    this.results = results.byteOffset;
    this.#memory = memory;
    this.#layout = layout;
  }

  /** Fills each tile and hands it to `visit`: all of the corpus for one query block after another. */
  async sweep(
    control: Control,
    visit: (tile: Tile, control: Control) => Promise<void>,
  ): Promise<void> {
    const { runner, spelling, gain, brief } = this.options;
    const memory = this.#memory;
    const layout = this.#layout;
    const tiles = this.queries.length * this.corpus.length;
    const gains = gain && tabulate(gain, layout.depth);
    let done = 0;
    for (const queries of this.queries) {
      this.#load(queries, layout.queries, writeRows);
      let joinSpellings: ReturnType<typeof indexSpellings> | undefined;
      for (const corpus of this.corpus) {
        this.#load(corpus, layout.corpus, writePanels);
        const tile = { memory, layout, queries: describe(queries), corpus: describe(corpus) };
        const own = stage(control, done / tiles, ++done / tiles);
        const count = tile.corpus.words / STRIP;
        const step = compareStrips(tile);
        const [, spellings] = await Promise.all([
          runner.run({
            ...stage(own, 0, COMPARED),
            task: "compareStrips",
            input: tile,
            count,
            step,
          }),
          // What only this thread can do is done while the workers compare.
          Promise.resolve().then(() => {
            brief?.();
            if (spelling) joinSpellings ??= indexSpellings(queries.words);
            return joinSpellings?.(corpus.words);
          }),
        ]);
        const input = { tile, spellings, gains };
        const finish = { task: "finishStrips", input, count, step: finishStrips(input, 0) };
        await runner.run({ ...stage(own, COMPARED, FINISHED), ...finish });
        await visit(tile, stage(own, FINISHED, 1));
      }
    }
  }

  #load(block: Block, side: SideLayout, write: typeof writeRows): void {
    const { buffer } = this;
    const { depth } = this.#layout;
    const vectors = new Int16Array(buffer, side.vectors, shapeOf([block]).words * depth);
    write(
      vectors,
      block.words.map((word) => word.vector),
      depth,
    );
    new Int32Array(buffer, side.starts, block.starts.length).set(block.starts);
    new Int32Array(buffer, side.members, block.members.length).set(block.members);
    new Int16Array(buffer, side.weights, block.weights.length).set(block.weights);
  }
}

/** A byte is off by half a step from rounding, and by a little more from its 16-bit vectors. */
function tabulate(gain: (cosine: number) => number, dimensions: number): Uint8Array {
  const error = 0.51 + (255 * Math.sqrt(dimensions)) / 32_000;
  return new Uint8Array(256).map((_, byte) =>
    Math.ceil(255 * gain(Math.min(1, (byte + error) / 255))),
  );
}

function describe(block: Block): Tile["queries"] {
  return { ...shapeOf([block]), first: block.first, count: block.count };
}
