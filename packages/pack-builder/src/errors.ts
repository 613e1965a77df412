type BuildErrorCode = "CLSTS_INVALID_OPTION" | "CLSTS_INVALID_SOURCE" | "CLSTS_PROGRAM_FAILED";

/** An error that whoever runs the build can put right. */
export function buildError(code: BuildErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}
