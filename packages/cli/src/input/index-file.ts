import { open, stat } from "node:fs/promises";

/** A container's magic number, its checksum, and its kind. */
const SIGNATURE = /^\x89CLSTS\r\n.{8}index\0/s;

/** Goes by the first bytes. A pipe is left unread, and a bad path to whoever opens it next. */
export async function isIndexFile(path: string): Promise<boolean> {
  try {
    if (path === "-" || !(await stat(path)).isFile()) return false;
    const handle = await open(path);
    const { buffer } = await handle.read(Buffer.alloc(32)).finally(() => handle.close());
    return SIGNATURE.test(buffer.toString("latin1"));
  } catch {
    return false;
  }
}
