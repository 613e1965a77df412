// From a system and a language to the files that encode it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { inputError } from "@clsts/errors";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { createBulkEncoder, createTableEncoder, type Encoder } from "@clsts/scorers";
import { readVectors } from "@clsts/vectors/node";
import type { Workbench } from "../workbench.js";
import { fingerprint } from "./fingerprint.js";
import { pooledSource } from "./pooled.js";
import { type Source, timeEncoding } from "./source.js";
import type { RetrievalSystem } from "./systems.js";

export interface EncoderSettings {
  vectors?: string;
  packs?: string;
  models?: string;
  encoderPrecision: "float32" | "int8";
  threads: number;
  work: string;
}

type Kind = RetrievalSystem["encoder"];

/** Finds each source once. A missing one is an error with the code `CLSTS_MISSING_DATA`. */
export function createSources(settings: EncoderSettings, workbench: Workbench) {
  const found = new Map<string, Promise<Source>>();
  return (kind: Kind, language: string): Promise<Source> => {
    const key = kind === "packs" || kind === "unaligned" ? `${kind} ${language}` : kind;
    const source = found.get(key) ?? findSource(kind, language, settings, workbench);
    found.set(key, source);
    return source;
  };
}

async function findSource(
  kind: Kind,
  language: string,
  settings: EncoderSettings,
  workbench: Workbench,
): Promise<Source> {
  if (kind === "packs") return packSource(language, settings.packs);
  if (kind === "unaligned")
    return tableSource(locate(`${language}.bin`, "--vectors", settings.vectors), workbench);
  return transformerSource(kind, settings, workbench);
}

async function transformerSource(
  preset: string,
  settings: EncoderSettings,
  workbench: Workbench,
): Promise<Source> {
  const { models, encoderPrecision, threads } = settings;
  const folder = locate(preset, "--models", models);
  const files = await fingerprint(folder);
  const open = () => workbench.openTransformer(preset, dirname(folder));
  // The threads leave the vectors alone, but not the time that is saved with them.
  return pooledSource(
    [preset, files, encoderPrecision, threads].join(" "),
    open,
    settings.work,
    workbench.warn,
  );
}

async function packSource(language: string, folder?: string): Promise<Source> {
  const name = `${language}.pack`;
  const isOwn = folder !== undefined && existsSync(join(folder, name));
  const isShipped = !isOwn && shippedLanguages.includes(language);
  const pack = await openPack(isShipped ? language : locate(name, "--packs", folder));
  return {
    identity: pack.checksum,
    encode: (texts) => timeEncoding(createBulkEncoder(pack), texts),
  };
}

async function tableSource(path: string, { warn }: Workbench): Promise<Source> {
  // A table takes hundreds of megabytes, so it is not held from one cell to the next.
  const open = async (): Promise<Encoder> => {
    const table = await readVectors(path, { onWarning: warn });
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
