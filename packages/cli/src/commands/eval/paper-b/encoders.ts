// From a system and a language to the files that encode it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import type { RetrievalSystem } from "@clsts/eval/internal";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { createEncoder, createTableEncoder, type Encoder } from "@clsts/scorers";
import { openVectors } from "../../../vectors/open.js";
import { fingerprint } from "./fingerprint.js";
import { pooledSource } from "./pooled.js";
import { type Source, timeEncoding } from "./source.js";

export interface EncoderFlags {
  vectors?: string;
  packs?: string;
  models?: string;
  encoderPrecision: "float32" | "int8";
  threads: number;
  work: string;
}

type Kind = RetrievalSystem["encoder"];

/** Finds each source once. A missing one is an error with the code `CLSTS_MISSING_DATA`. */
export function createSources(flags: EncoderFlags) {
  const found = new Map<string, Promise<Source>>();
  return (kind: Kind, language: string): Promise<Source> => {
    const key = kind === "packs" || kind === "unaligned" ? `${kind} ${language}` : kind;
    const source = found.get(key) ?? findSource(kind, language, flags);
    found.set(key, source);
    return source;
  };
}

async function findSource(kind: Kind, language: string, flags: EncoderFlags): Promise<Source> {
  if (kind === "packs") return packSource(language, flags.packs);
  if (kind === "unaligned")
    return tableSource(locate(`${language}.bin`, "--vectors", flags.vectors));
  return transformerSource(kind, flags);
}

async function transformerSource(preset: string, flags: EncoderFlags): Promise<Source> {
  const { models, encoderPrecision, threads } = flags;
  const files = await fingerprint(locate(preset, "--models", models));
  const open = async (): Promise<Encoder> => {
    const { openTransformer } = await import("../../../scoring/transformer.js");
    const [encoder] = await openTransformer(preset, { encoderPrecision, threads }, models);
    return encoder;
  };
  // The threads leave the vectors alone, but not the time that is saved with them.
  return pooledSource([preset, files, encoderPrecision, threads].join(" "), open, flags.work);
}

async function packSource(language: string, folder?: string): Promise<Source> {
  const name = `${language}.pack`;
  const isOwn = folder !== undefined && existsSync(join(folder, name));
  const isShipped = !isOwn && shippedLanguages.includes(language);
  const pack = await openPack(isShipped ? language : locate(name, "--packs", folder));
  return {
    identity: pack.checksum,
    encode: (texts) => timeEncoding(createEncoder(pack), texts),
  };
}

async function tableSource(path: string): Promise<Source> {
  // A table takes hundreds of megabytes, so it is not held from one cell to the next.
  const open = async (): Promise<Encoder> => {
    const { table } = await openVectors(path);
    return createTableEncoder(table, { space: `${table.dimensions} dimensions` });
  };
  return {
    identity: await fingerprint(path),
    encode: async (texts) => timeEncoding(await open(), texts),
  };
}

function locate(name: string, flag: string, folder?: string): string {
  if (folder !== undefined && existsSync(join(folder, name))) return join(folder, name);
  throw inputError("CLSTS_MISSING_DATA", `no ${name} in ${flag}`);
}
