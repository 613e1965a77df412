// The examples that use the built root package.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test/folder.js";
import { installCached, linkPackages, placeClsts } from "./consumer/cached.js";
import { checkout } from "./consumer/project.js";

const read = (path: string) => readFileSync(join(checkout, "examples", path), "utf8");

/** The block of a README that has no language, which shows the output. */
const outputIn = (readme: string) => /\n\n```\n(.*?)```/s.exec(readme)?.[1];

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

it("routes the tickets as its README shows", () => {
  const output = node(checkout, "examples/ticket-routing/main.js");
  expect(output).toBe(outputIn(read("ticket-routing/README.md")));
});

it("embeds for LangChain.js and the AI SDK", { timeout: 600_000 }, () => {
  const project = temporaryFolder();
  const { dependencies } = JSON.parse(read("embeddings/package.json"));
  cpSync(join(checkout, "examples/embeddings"), project, { recursive: true });
  linkPackages(installCached("frameworks", dependencies), project);
  placeClsts(project);

  const output = node(project, "main.js");
  const answers = [/Passwort.* → To reset/, /paquete.* → Parcels/, /remboursement.* → We refund/];
  expect(output.trimEnd().split("\n")).toEqual(
    [...answers, ...answers].map((answer) => expect.stringMatching(answer)),
  );
  expect(output).toContain(outputIn(read("embeddings/README.md")));

  const wordless = 'import("./vectors.js").then(({ vectorsOf }) => vectorsOf(["dog", "?!"]))';
  expect(() => node(project, "--eval", wordless)).toThrow('"?!" has no word');
});
