import { pathProblem } from "@clsts/formats/internal";

type ErrorCode =
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_INVALID_VECTORS"
  | "CLSTS_UNSUPPORTED_VECTORS"
  | "CLSTS_UNSUPPORTED_VERSION"
  | "CLSTS_UNREADABLE_FILE"
  // One for each kind of container, such as CLSTS_INVALID_PACK.
  | `CLSTS_INVALID_${string}`;

/** An error that the caller's input caused, with a code that stays the same across releases. */
export function inputError(code: ErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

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
