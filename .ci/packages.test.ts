import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { readPack } from "@clsts/vectors/node";
import ts from "typescript";
import { it } from "vitest";
import { compile, install, installedIn, type Published, published } from "./consumer/project.js";

/** Not devDependencies, which every clone and every install from git would have to fetch. */
const LINTERS = ["publint@0.3.25", "@arethetypeswrong/core@0.18.5"];
const STANDALONE = ["vectors", "mapping", "assignment", "transport", "scorers", "eval"];
/** Their examples need a queue server and a model, so they are only type-checked. */
const NOT_RUN = ["@clsts/cluster", "@clsts/neural"];

const scoped = published.filter(({ name }) => name.startsWith("@"));
const languages = scoped.flatMap(({ name }) => /lang-(.+)/.exec(name)?.[1] ?? []);

/** The first TypeScript block of the README that npm installed. */
function exampleOf(name: string, { folder }: { folder: string }): string {
  const readme = readFileSync(join(folder, "node_modules", name, "README.md"), "utf8");
  const example = /^```ts\n(.*?)^```/ms.exec(readme)?.[1];
  if (!example?.includes(`from "${name}`)) throw new Error(`${name}'s README has no example.`);
  return example;
}

function needs(name: string): string[] {
  const found: Published | undefined = scoped.find((candidate) => candidate.name === name);
  return found ? [name, ...found.dependencies.flatMap(needs)] : [];
}

it.concurrent("publint and are-the-types-wrong find nothing in any tarball", async (context) => {
  const project = await install(context, [], LINTERS);
  copyFileSync(
    new URL("consumer/lint-tarballs.js", import.meta.url),
    join(project.folder, "lint.js"),
  );
  const problems = await project.run("node", "lint.js", ...published.map(({ tarball }) => tarball));
  context.expect(JSON.parse(problems)).toEqual([]);
});

it.concurrent("every package has its licence and credits, and an example that works", async (context) => {
  const project = await install(
    context,
    published.map(({ name }) => name),
  );
  const path = (...parts: string[]) => join(project.folder, "node_modules", ...parts);

  for (const { name } of published) {
    context.expect(readFileSync(path(name, "LICENSE"), "utf8"), name).toContain("MIT License");
  }
  for (const language of languages) {
    const file = path(`@clsts/lang-${language}`, `${language}.pack`);
    const { licence, sources } = await readPack(file);
    for (const holder of ["clsts", "@clsts/languages", "@clsts/text", `@clsts/lang-${language}`]) {
      const credits = readFileSync(path(holder, "CREDITS.md"), "utf8");
      for (const fact of [`${language}.pack`, licence, ...sources.map(({ name }) => name)]) {
        context.expect(credits, holder).toContain(fact);
      }
    }
    symlinkSync(file, join(project.folder, basename(file)));
  }

  project.write("pairs.csv", "source,target\nEl perro,The dog\n");
  for (const { name } of scoped) project.write(`${basename(name)}.ts`, exampleOf(name, project));
  await compile(
    project,
    scoped.map(({ name }) => `${basename(name)}.ts`),
  );
  const runnable = scoped.filter(({ name }) => !NOT_RUN.includes(name));
  project.write(
    "all.js",
    runnable.map(({ name }) => `await import("./${basename(name)}.js");`).join("\n"),
  );
  await project.run("node", "all.js");
});

it.concurrent.for(STANDALONE)(
  "@clsts/%s installs with only its own dependencies, and runs its README's example",
  async (short, context) => {
    const name = `@clsts/${short}`;
    const project = await install(context, [name]);
    const ours = installedIn(project).filter((installed) => installed.startsWith("@clsts/"));
    context.expect(new Set(ours)).toEqual(new Set(needs(name)));
    context.expect(ours.filter((installed) => /lang|cli|search/.test(installed))).toEqual([]);

    const options = { target: ts.ScriptTarget.ES2023, verbatimModuleSyntax: true };
    project.write("example.js", ts.transpile(exampleOf(name, project), options));
    await project.run("node", "example.js");
  },
);
