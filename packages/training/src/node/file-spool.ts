import { randomUUID } from "node:crypto";
import { open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import { BLOCK_TOKENS, type Spool } from "../corpus/spool.js";

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** A spool in a temporary file. Its name is removed at once, so nothing is left however the process ends. */
export async function openFileSpool(): Promise<Spool & { close(): Promise<void> }> {
  const path = join(tmpdir(), `clsts-${randomUUID()}.tokens`);
  const file = await open(path, "wx+", 0o600).catch(unwritable);
  await unlink(path);
  return {
    append: (block) =>
      file
        .appendFile(new Uint8Array(block.buffer, block.byteOffset, block.byteLength))
        .catch(unwritable),
    async *blocks() {
      const block = new Int32Array(BLOCK_TOKENS);
      for (let position = 0; ; ) {
        const { bytesRead } = await file.read(block, 0, block.byteLength, position);
        if (bytesRead === 0) return;
        yield block.subarray(0, bytesRead / 4);
        position += bytesRead;
      }
    },
    close: () => file.close(),
  };
}

function unwritable({ code }: NodeJS.ErrnoException): never {
  const message = `Cannot keep the corpus's tokens in ${tmpdir()} (${code}). Set TMPDIR to a folder with room for 4 bytes a word.`;
  // A lack of room is a failure of the machine, where a bad TMPDIR is one of the input.
  if (NO_ROOM.includes(code ?? "")) throw Object.assign(new Error(message), { code });
  throw inputError("CLSTS_UNWRITABLE_FILE", message);
}
