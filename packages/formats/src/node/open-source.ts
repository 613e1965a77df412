import { createReadStream } from "node:fs";
import { inputError } from "../errors.js";
import { pathProblem } from "../path-problem.js";
import type { Source } from "../source.js";

/**
 * A file, or standard input for `-`. Nothing is opened until the bytes are read, and only then can
 * it throw `CLSTS_UNREADABLE_FILE`.
 */
export function openSource(path: string): Source {
  const standard = path === "-" || path === "/dev/stdin";
  const name = standard ? "standard input" : path;
  async function* read(): AsyncGenerator<Uint8Array> {
    try {
      yield* standard ? process.stdin : createReadStream(path);
    } catch (error) {
      const problem = pathProblem(error);
      if (!problem) throw error;
      throw inputError("CLSTS_UNREADABLE_FILE", `Cannot read ${name}: ${problem}`, error);
    }
  }
  return { name, bytes: read() };
}
