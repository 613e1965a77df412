import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

/**
 * Keeps V8's bytecode between runs, as compiling is a third of a short one. Node's own cache needs
 * version 22, and lacks the functions that V8 compiles only when they are first called.
 */
export interface CodeCache {
  compile(source: string, filename: string): Script;
  /** If any script was new, stores them all again with the functions that have run since. */
  complete(): void;
}

/** `build` must change with the sources: V8 itself compares only their lengths. */
export function openCodeCache(build: string): CodeCache {
  const folder = process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : privateFolder();
  const compiled: { script: Script; file: string; tag: number }[] = [];
  let hasNew = false;
  return {
    compile(source, filename) {
      if (!folder) return new Script(source, { filename });
      // Bytecode is good for one version of V8 under one set of flags, which some commands change.
      const tag = cachedDataVersionTag();
      const file = join(folder, `${build}-${process.version}-${tag}-${basename(filename)}.bin`);
      const cachedData = attempt(() => readFileSync(file));
      const script = new Script(source, { filename, cachedData });
      compiled.push({ script, file, tag });
      if (!cachedData || script.cachedDataRejected) {
        hasNew = true;
        store(script, file);
      }
      return script;
    },
    complete() {
      if (!hasNew) return;
      for (const { script, file, tag } of compiled) {
        if (tag === cachedDataVersionTag()) store(script, file);
      }
    },
  };
}

/** What the folder holds will be run, so nobody else may be able to write there. */
function privateFolder(): string | undefined {
  const user = process.geteuid?.();
  const folder = join(tmpdir(), `clsts-bytecode-${user ?? "user"}`);
  return attempt(() => {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, 0o700);
    const found = lstatSync(folder);
    // Windows has no user ids, and a temporary folder for each user.
    const isPrivate = user === undefined || (found.uid === user && (found.mode & 0o077) === 0);
    return found.isDirectory() && isPrivate ? folder : undefined;
  });
}

/** Another run may be reading the file, so it is replaced whole. */
function store(script: Script, file: string): void {
  const part = `${file}.${process.pid}`;
  attempt(() => {
    try {
      writeFileSync(part, script.createCachedData());
      renameSync(part, file);
    } finally {
      rmSync(part, { force: true });
    }
  });
}

/** A cache that cannot be read or written costs time, and nothing else. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
