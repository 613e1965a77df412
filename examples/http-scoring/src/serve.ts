// The Node host. Nothing that the handler imports depends on it.
import { readFile } from "node:fs/promises";
import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { packUrl as spanish } from "@clsts/lang-es";
import { serve } from "srvx";
import { createHandler } from "./handler.js";

const packs = await Promise.all([german, english, spanish].map((url) => readFile(url)));
const port = process.env.PORT ?? 3000;
const server = serve({ fetch: createHandler(packs), hostname: "127.0.0.1", port, silent: true });
await server.ready();
console.log(`Listening on ${server.url}`);
