import { parentPort } from "node:worker_threads";
import { codeOf } from "@clsts/errors";
import { readPages } from "../documents/pdf/read-pages.js";
import type { Reply, Request } from "./pdf-thread.js";

const reply = (message: Reply) => parentPort?.postMessage(message);

parentPort?.on("message", async ({ name, bytes }: Request) => {
  try {
    for await (const lines of readPages(name, bytes)) reply({ lines });
    reply({ done: true });
  } catch (error) {
    // An error loses its code on the way to another thread.
    reply({ error: Object(error), code: codeOf(error) });
  }
});
