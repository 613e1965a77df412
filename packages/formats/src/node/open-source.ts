import { createReadStream } from "node:fs";
import { assertHeapRoom, inputError } from "@clsts/errors";
import { pathProblem } from "../path-problem.js";
import type { Source } from "../source.js";

const CHUNKS_PER_CHECK = 4;

/**
 * A file, or standard input for `-`. Nothing is opened until the bytes are read, and only then can
 * it throw `CLSTS_UNREADABLE_FILE`, or `CLSTS_TOO_LARGE` once what its reader keeps fills the heap.
 */
export function openSource(path: string): Source {
  const standard = path === "-" || path === "/dev/stdin";
  const name = standard ? "standard input" : path;
  async function* read(): AsyncGenerator<Uint8Array> {
    try {
      let chunks = 0;
      for await (const chunk of standard ? process.stdin : createReadStream(path)) {
        if (++chunks % CHUNKS_PER_CHECK === 0) assertHeapRoom(standard ? "The input" : path);
        yield chunk;
      }
    } catch (error) {
      const problem = pathProblem(error);
      if (!problem) throw error;
      throw inputError("CLSTS_UNREADABLE_FILE", `Cannot read ${name}: ${problem}`, error);
    }
  }
  return { name, bytes: read() };
}
