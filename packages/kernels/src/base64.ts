/** The command line's bundle has its own version of this: see scripts/bundle/data-apart.ts. */
export function decodeBase64(text: string): Int8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Int8Array(binary.length);
  // `Int8Array.from` would take longer than compiling a kernel does.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
