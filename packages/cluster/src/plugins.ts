// A job names a plugin by the digest of its file. Only a worker's own plugins are ever loaded.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { inputError } from "@clsts/errors";
import { messageOf } from "./errors.js";
import { digestOf } from "./run-folder.js";

export interface PluginIdentity {
  /** Its file's name, for messages. */
  readonly name: string;
  readonly digest: string;
}

export interface OwnPlugin extends PluginIdentity {
  readonly url: string;
}

export async function identifyPlugin(url: string): Promise<OwnPlugin> {
  try {
    const path = fileURLToPath(url);
    return { url, name: basename(path), digest: digestOf(await readFile(path)) };
  } catch (error) {
    throw inputError("CLSTS_INVALID_PLUGIN", `Cannot read the plugin ${url}: ${messageOf(error)}`);
  }
}

/** The URL of the worker's copy of a plugin. */
export async function findPlugin(
  { name, digest }: PluginIdentity,
  own: readonly OwnPlugin[],
): Promise<string> {
  const copy = own.find((plugin) => plugin.digest === digest);
  // A module is loaded once, so a file that has changed since the start may not be what would run.
  if (copy && (await identifyPlugin(copy.url)).digest === digest) return copy.url;
  const message = `A worker lacks this version of the plugin ${name}. Restart every worker with --plugin and the same file.`;
  throw inputError("CLSTS_WORKER_MISMATCH", message);
}
