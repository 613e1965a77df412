type Code = "CLSTS_INVALID_EVALUATION" | "CLSTS_UNDEFINED_CORRELATION" | "CLSTS_UNDEFINED_METRIC";

export function evaluationError(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Whether `error` says that well-formed data, such as a constant series, defines no figure. */
export function isUndefinedFigure(error: unknown): boolean {
  if (!(error instanceof Error && "code" in error)) return false;
  return error.code === "CLSTS_UNDEFINED_CORRELATION" || error.code === "CLSTS_UNDEFINED_METRIC";
}
