type MappingErrorCode =
  | "CLSTS_INVALID_PAIRS"
  | "CLSTS_DIMENSION_MISMATCH"
  | "CLSTS_INVALID_MAPPING"
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_MAPPING_MISMATCH"
  | "CLSTS_TOO_FEW_PAIRS"
  | "CLSTS_TOO_LARGE";

/** An error in the caller's input, with a code that stays the same between versions. */
export function inputError(code: MappingErrorCode, message: string): Error & { code: string } {
  return Object.assign(new Error(message), { code });
}
