// Kernels that pay only for many texts, and give the results of the plain code to the bit. Neither
// `compare` nor `createEncoder` imports this folder, so a page that scores a pair does without it.
import {
  type Address,
  BULK_END,
  compile,
  HELPER_ROOM,
  SEAT_COUNTS,
  SEATED,
} from "@clsts/kernels/internal";
import { type WordTable, wordTable } from "../table/word-table.js";
import { ChunkQueue } from "./chunk-queue.js";
import { Judge } from "./judge.js";
import { type BulkKernels, bulkBinary, openBulkKernels } from "./kernels.js";
import { Packs } from "./packs.js";
import { TextStore } from "./text-store.js";
import { type HelperBriefing, Turns } from "./turns.js";

export class Bulk {
  readonly kernels: BulkKernels;
  readonly packs: Packs;
  readonly texts: TextStore;
  readonly turns: Turns;
  readonly queue = new ChunkQueue(this);
  #judge: Judge | undefined;

  constructor(
    readonly memory: WebAssembly.Memory,
    { views }: WordTable,
  ) {
    this.kernels = openBulkKernels(memory);
    this.packs = new Packs(views);
    this.texts = new TextStore(memory.buffer);
    const { judgeChunk } = this.kernels;
    this.turns =
      memory.buffer instanceof ArrayBuffer ? new Turns(judgeChunk) : Turns.shared(judgeChunk);
  }

  get judge(): Judge {
    this.#judge ??= new Judge(this);
    return this.#judge;
  }

  /** Where a text of this many bytes can be written. Earlier ones may go for it. */
  roomForText(bytes: number): Address {
    if (!this.texts.hasRoomFor(bytes)) {
      this.turns.finish();
      this.texts.clear();
    }
    return this.texts.next;
  }

  /** Forgets which entries are common, on every thread. It comes before entries or their vectors go. */
  unseat(): void {
    this.turns.finish();
    for (const room of [0, HELPER_ROOM])
      this.texts.cells.fill(0, (room + SEAT_COUNTS) / 4, (room + SEATED) / 4);
  }

  clear(): void {
    this.unseat();
    this.packs.clear();
    this.texts.clear();
  }
}

/**
 * Adds the kernels to this thread's word table, which links its pairs by them from now on. They need
 * WebAssembly, and a table that has room for them.
 */
export function openBulk(): Bulk | undefined {
  const table = wordTable();
  const { memory } = table;
  if (!table.bulk && "buffer" in memory && memory.buffer.byteLength >= BULK_END)
    table.bulk = new Bulk(memory, table);
  return table.bulk;
}

/** There is none without the kernels, or if this thread's table is in use already and not shared. */
export function helperBriefing(): HelperBriefing | undefined {
  wordTable("shared");
  const bulk = openBulk();
  if (!bulk || bulk.memory.buffer instanceof ArrayBuffer) return undefined;
  const { memory, turns } = bulk;
  return { module: compile(bulkBinary(memory)), memory, room: HELPER_ROOM, cells: turns.cells };
}
