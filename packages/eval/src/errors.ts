/** Whether `error` says that well-formed data, such as a constant series, defines no figure. */
export function isUndefinedFigure(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "CLSTS_UNDEFINED_METRIC";
}
