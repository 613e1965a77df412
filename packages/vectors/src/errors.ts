import { inputError } from "@clsts/errors";
import { pathProblem } from "@clsts/formats/internal";

export function damagedPack(name: string, reason: string): Error {
  return inputError(
    "CLSTS_INVALID_PACK",
    `${name} is not a valid pack: ${reason}. Build it again.`,
  );
}

/** `problem` continues a sentence that starts with `place`, and goes on to the way out. */
export function invalidVectors(place: string, problem: string): Error {
  return inputError("CLSTS_INVALID_VECTORS", `${place} ${problem}.`);
}

/** Rethrows a failure to open a file: as an input error if the path is at fault, else as it is. */
export function failToRead(name: string, error: unknown): never {
  const problem = pathProblem(error);
  if (!problem) throw error;
  throw inputError("CLSTS_UNREADABLE_FILE", `Cannot read ${name}: ${problem}`, error);
}
