type FormatErrorCode =
  | "CLSTS_BINARY_FILE"
  | "CLSTS_EMPTY_FILE"
  | "CLSTS_FILE_TOO_LARGE"
  | "CLSTS_INVALID_DOCUMENT"
  | "CLSTS_INVALID_ENCODING"
  | "CLSTS_INVALID_GZIP"
  | "CLSTS_INVALID_NUMBER"
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_INVALID_TABLE"
  | "CLSTS_INVALID_TRANSLATIONS"
  | "CLSTS_LANGUAGE_CHOICE"
  | "CLSTS_LINE_TOO_LONG"
  | "CLSTS_OUTPUT_IS_INPUT"
  | "CLSTS_UNKNOWN_COLUMN"
  | "CLSTS_UNKNOWN_ENCODING"
  | "CLSTS_UNREADABLE_FILE"
  | "CLSTS_UNWRITABLE_FILE";

export function inputError(code: FormatErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}

export function noText(name: string): Error {
  return inputError("CLSTS_EMPTY_FILE", `${name} is empty: it holds no text.`);
}

/** The `code` of a thrown value, if it has one. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
