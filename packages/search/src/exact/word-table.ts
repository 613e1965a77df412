import type { Control } from "@clsts/kernels";
import {
  type ArenaMemory,
  createArena,
  openArena,
  writePanels,
  writeRows,
} from "@clsts/kernels/internal";
import type { Relaxation } from "@clsts/scorers";
import { carve } from "../carve.js";
import type { Engine } from "../engine.js";
import { agreeOnDimensions, vectorAt } from "../layout/words.js";
import { stage } from "../progress.js";
import { type Block, writeLists } from "./blocks.js";
import { type Layout, layOut, type SideLayout, STRIP, shapeOf } from "./layout.js";
import { type BothSpellings, compareStrips, finishStrips, type Tile } from "./tile.js";

/** About how much of a tile's time has gone after each stage. */
const COMPARED = 0.4;
const FINISHED = 0.6;

/**
 * The similarities of two sides' distinct words, built one tile at a time in one arena. For each
 * cosine it holds a byte that is never below the relaxation's gain.
 */
export class WordTable {
  readonly #memory: ArenaMemory;
  readonly #layout: Layout;

  constructor(
    private readonly queries: readonly Block[],
    private readonly corpus: readonly Block[],
    private readonly engine: Engine,
  ) {
    const { runner, simd } = engine;
    const sizes = {
      queries: shapeOf(queries),
      corpus: shapeOf(corpus),
      dimensions: [...queries, ...corpus].reduce(
        (known, { texts }) => agreeOnDimensions(known, texts.words.dimensions),
        0,
      ),
      threads: runner.threads,
    };
    const { layout, memory } = carve(
      (take) => ({ layout: layOut(take, sizes) }),
      (bytes) => createArena(bytes, { shared: runner.threads > 1, simd }),
    );
    this.#memory = memory;
    this.#layout = layout;
  }

  /** Fills each tile and hands it to `visit`: all of the corpus for one query block after another. */
  async sweep(
    { spelling, gain }: Relaxation,
    control: Control,
    visit: (tile: Tile, control: Control) => Promise<void>,
  ): Promise<void> {
    const { runner } = this.engine;
    const memory = this.#memory;
    const layout = this.#layout;
    const tiles = this.queries.length * this.corpus.length;
    const gains = tabulate(gain, layout.depth);
    let done = 0;
    for (const queries of this.queries) {
      this.#load(queries, layout.queries, writeRows);
      for (const corpus of this.corpus) {
        this.#load(corpus, layout.corpus, writePanels);
        const tile = { memory, layout, queries: describe(queries), corpus: describe(corpus) };
        const own = stage(control, done / tiles, ++done / tiles);
        const count = tile.corpus.words / STRIP;
        const compare = { task: "compareStrips", input: tile, count, step: compareStrips(tile) };
        await runner.run({ ...stage(own, 0, COMPARED), ...compare });
        const spellings = { queries: spellingsOf(queries), corpus: spellingsOf(corpus) };
        const input = { tile, spellings: spelling ? spellings : undefined, gains };
        const finish = { task: "finishStrips", input, count, step: finishStrips(input, 0) };
        await runner.run({ ...stage(own, COMPARED, FINISHED), ...finish });
        await visit(tile, stage(own, FINISHED, 1));
      }
    }
  }

  #load(block: Block, side: SideLayout, write: typeof writeRows): void {
    const { buffer } = openArena(this.#memory);
    const { depth } = this.#layout;
    const { words } = block.texts;
    const shape = shapeOf([block]);
    const vectors = Array.from({ length: words.count }, (_, word) => vectorAt(words, word));
    write(new Int16Array(buffer, side.vectors, shape.words * depth), vectors, depth);
    const lists = {
      starts: new Int32Array(buffer, side.starts, shape.texts + 1),
      members: new Int32Array(buffer, side.members, shape.members),
      shares: new Int16Array(buffer, side.weights, shape.members),
    };
    writeLists(lists, block);
  }
}

/** Without the vectors, which would be copied to each worker. */
function spellingsOf({ texts }: Block): BothSpellings["queries"] {
  const { count, trigramStarts, trigrams } = texts.words;
  return { count, trigramStarts, trigrams };
}

/** A byte is off by half a step from rounding, and by a little more from its 16-bit vectors. */
function tabulate(gain: (cosine: number) => number, dimensions: number): Uint8Array {
  const error = 0.51 + (255 * Math.sqrt(dimensions)) / 32_000;
  return new Uint8Array(256).map((_, byte) =>
    Math.ceil(255 * gain(Math.min(1, (byte + error) / 255))),
  );
}

function describe(block: Block): Tile["queries"] {
  return { ...shapeOf([block]), first: block.first, count: block.texts.count };
}
