import { inputError } from "@clsts/errors";
import { type Container, readContainer, writeContainer } from "@clsts/vectors/internal";
import { isFingerprint } from "./fingerprint.js";
import { type Mapping, type MappingSide, outputDimensions, type Transform } from "./mapping.js";

// The sections are specified in docs/file-formats.md.
const FORMAT = { kind: "mapping", version: 1 } as const;

/** The saved form of a mapping. The same mapping gives the same bytes. */
export function writeMapping(mapping: Mapping): Uint8Array {
  const { method, space, source, target } = mapping;
  const metadata = { method, space, source: source.fingerprint, target: target.fingerprint };
  const sections: Record<string, ArrayBufferView> = {
    metadata: new TextEncoder().encode(JSON.stringify(metadata)),
  };
  for (const side of ["source", "target"] as const) {
    const { mean, matrix } = mapping[side];
    if (mean) sections[`${side}.mean`] = mean;
    if (matrix) sections[`${side}.matrix`] = matrix.data;
  }
  return writeContainer(sections, FORMAT);
}

/**
 * Checks and opens a saved mapping. Throws `CLSTS_INVALID_MAPPING` for an empty, damaged or foreign
 * file and `CLSTS_UNSUPPORTED_VERSION` for a newer one, calling it `name`.
 */
export function parseMapping(
  bytes: Uint8Array | ArrayBufferLike,
  name = "The data given",
): Mapping {
  const container = readContainer(bytes, { ...FORMAT, name });
  const metadata = readMetadata(container);
  const { method, space } = metadata;
  const source = readTransform(container, "source", metadata.source);
  const target = readTransform(container, "target", metadata.target);
  const isNamed = typeof method === "string" && (space === undefined || typeof space === "string");
  if (isNamed && source && target && outputDimensions(source) === outputDimensions(target)) {
    return { method, source, target, space };
  }
  throw inputError(
    "CLSTS_INVALID_MAPPING",
    `${name} is damaged: its sections do not describe a mapping. Fit it again.`,
  );
}

function readMetadata(container: Container): Record<string, unknown> {
  // A copy, because browsers refuse to decode shared memory.
  const json = new TextDecoder().decode(container.section("metadata").slice());
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

function readTransform(
  container: Container,
  side: MappingSide,
  fingerprint: unknown,
): Transform | undefined {
  if (!isFingerprint(fingerprint)) return undefined;
  const [mean, data] = ["mean", "matrix"].map((step) => {
    const bytes = container.sections.get(`${side}.${step}`)?.slice();
    return bytes && new Float32Array(bytes.buffer, 0, bytes.length >>> 2);
  });
  const rows = fingerprint.dimensions;
  const columns = data ? Math.floor(data.length / rows) : rows;
  const holds = (values: Float32Array | undefined, length: number) =>
    !values || (values.length === length && values.every(Number.isFinite));
  const isSound = columns > 0 && holds(mean, rows) && holds(data, rows * columns);
  return isSound ? { fingerprint, mean, matrix: data && { rows, columns, data } } : undefined;
}
