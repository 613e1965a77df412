import { Refusal } from "./refusal.js";

/** The request's JSON body. Reading stops as soon as it passes `mostBytes`. */
export async function readJson(request: Request, mostBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) {
    throw new Refusal(415, "Send the body with Content-Type: application/json.");
  }
  const bytes = await readBytes(request, mostBytes);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(400, "The body is not valid JSON in UTF-8.");
  }
}

/** Counts what arrives, since a chunked request has no Content-Length. */
async function readBytes({ body }: Request, mostBytes: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  for await (const chunk of body ?? []) {
    if (length + chunk.length > mostBytes) {
      throw new Refusal(413, `The body is over the limit of ${mostBytes} bytes. Send less text.`);
    }
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}
