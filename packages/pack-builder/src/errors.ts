type BuildErrorCode =
  | "CLSTS_INVALID_RECIPE"
  | "CLSTS_INVALID_SOURCE"
  | "CLSTS_PROGRAM_FAILED"
  | "CLSTS_UNUSABLE_LICENCE"
  | "CLSTS_INVALID_WORK"
  | "CLSTS_PACK_TOO_LARGE";

/** An error that whoever runs the build can put right. */
export function buildError(code: BuildErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}
