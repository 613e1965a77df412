type MappingErrorCode =
  | "CLSTS_INVALID_PAIRS"
  | "CLSTS_INVALID_DIMENSIONS"
  | "CLSTS_INVALID_MAPPING"
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_MAPPING_MISMATCH"
  | "CLSTS_TOO_FEW_PAIRS"
  | "CLSTS_TOO_LARGE";

/** An error in the caller's input, with a code that stays the same between versions. */
export function mappingError(code: MappingErrorCode, message: string): Error & { code: string } {
  return Object.assign(new Error(message), { code });
}
