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

const PATH_PROBLEMS = new Map([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["ERR_FS_FILE_TOO_LARGE", "it is larger than 2 GiB"],
]);

/** Rethrows a failure to open a file: as an input error if the path is at fault, else as it is. */
export function failToRead(name: string, error: unknown): never {
  const problem = PATH_PROBLEMS.get(Object(error).code);
  if (!problem) throw error;
  const message = `Cannot read ${name}: ${problem}. Check the path.`;
  throw inputError("CLSTS_UNREADABLE_FILE", message, error);
}
