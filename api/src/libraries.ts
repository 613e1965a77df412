import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";

interface EntryPoint {
  /** As users import it, such as `@clsts/search/node`. */
  specifier: string;
  folder: string;
  declarations: string;
}

interface Manifest {
  name: string;
  private?: boolean;
  exports?: Record<string, string | { types?: string }>;
}

/** The signatures of each public entry point, by report name, from the built declarations. */
export function reportLibraries(root: string): Map<string, string> {
  const packages = readdirSync(join(root, "packages"))
    // One template writes all the language packages, so one report stands for them.
    .filter((name) => !name.startsWith("lang-") || name === "lang-en")
    .map((name) => join(root, "packages", name));
  const entries = [root, ...packages].flatMap(entryPoints);
  const scratch = mkdtempSync(join(tmpdir(), "clsts-api-"));
  try {
    const compilerState = CompilerState.create(configure(entries[0], scratch), {
      additionalEntryPoints: entries.map(({ declarations }) => declarations),
    });
    return new Map(
      entries.map((entry) => [
        `${entry.specifier.replace("@clsts/", "").replaceAll("/", "-")}.md`,
        `# ${entry.specifier}\n\n${signatures(configure(entry, scratch), compilerState)}`,
      ]),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function entryPoints(folder: string): EntryPoint[] {
  if (!existsSync(join(folder, "package.json"))) return [];
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (manifest.private) return [];
  return Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) => {
    if (subpath.endsWith("/internal") || typeof target === "string" || !target.types) return [];
    const specifier = manifest.name + subpath.slice(1);
    return [{ specifier, folder, declarations: join(folder, target.types) }];
  });
}

function configure({ folder, declarations }: EntryPoint, scratch: string): ExtractorConfig {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: ["node"] };
  return ExtractorConfig.prepare({
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { compilerOptions, files: [declarations] },
        skipLibCheck: true,
      },
      apiReport: {
        enabled: true,
        reportFileName: "entry",
        reportFolder: scratch,
        reportTempFolder: join(scratch, "temporary"),
        // A type that only appears in a signature is as much a promise as one that is exported.
        includeForgottenExports: true,
      },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
  });
}

/** The report's code block, without its notes on doc comments, which promise nothing. */
function signatures(config: ExtractorConfig, compilerState: CompilerState): string {
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback(message) {
      message.handled = message.logLevel !== "error";
    },
  });
  if (!succeeded) throw new Error(`API Extractor could not read ${config.mainEntryPointFilePath}.`);
  const report = readFileSync(join(config.reportFolder, "entry.api.md"), "utf8");
  return report
    .slice(report.indexOf("```ts"))
    .replace(/^ *\/\/.*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n");
}
