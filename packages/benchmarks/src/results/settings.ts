export interface Settings {
  /** The path of the built CLI. The shipped packs lie in the folder above it. */
  clsts: string;
  data: string;
  vectors: string;
  packs?: string;
  models?: string;
  work: string;
  encoderPrecision: "float32" | "int8";
  queries?: string;
  threads: string;
  savedOnly?: boolean;
}
