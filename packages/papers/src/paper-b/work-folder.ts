import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf, inputError } from "@clsts/errors";
import { writeOutput } from "@clsts/formats/node";
import { type Container, readContainer, writeContainer } from "@clsts/vectors/internal";
import manifest from "../../package.json" with { type: "json" };
import type { Workbench } from "../workbench.js";

const FORMAT = { kind: "result", version: 1 };

/** A JSON record, and the numbers that are too many for JSON. */
export interface Saved<Facts> {
  facts: Facts;
  numbers?: Float32Array;
}

/** A place for one result, named by a hash of all that the result depends on. */
export class Slot<Facts> {
  private readonly path: string;

  constructor(
    private readonly folder: string,
    dependencies: unknown,
    private readonly warn: Workbench["warn"],
  ) {
    const key = createHash("sha256").update(JSON.stringify([manifest.version, dependencies]));
    this.path = join(folder, key.digest("hex").slice(0, 32));
  }

  /** A damaged result counts as none, so that it is made again. */
  async read(): Promise<Required<Saved<Facts>> | undefined> {
    if (!existsSync(this.path)) return undefined;
    try {
      return unpack(readContainer(await readFile(this.path), { ...FORMAT, name: this.path }));
    } catch (error) {
      if (!codeOf(error).startsWith("CLSTS_")) throw error;
      this.warn(`${this.path} is damaged, so it is not used.`);
      return undefined;
    }
  }

  /** Makes the folder first, so that no long work is done for a result that cannot be kept. */
  async fill(compute: () => Promise<Saved<Facts>>): Promise<Required<Saved<Facts>>> {
    await mkdir(this.folder, { recursive: true }).catch((error: unknown) => {
      const message = `Cannot make the folder ${this.folder} (${codeOf(error)}). Choose another with --work.`;
      throw inputError("CLSTS_UNWRITABLE_FILE", message);
    });
    const { facts, numbers = new Float32Array() } = await compute();
    const sections = { facts: new TextEncoder().encode(JSON.stringify(facts)), numbers };
    await writeOutput(this.path, [writeContainer(sections, FORMAT)]);
    return { facts, numbers };
  }
}

function unpack<Facts>(container: Container): Required<Saved<Facts>> {
  const { buffer, byteOffset, length } = container.section("numbers");
  return {
    facts: JSON.parse(new TextDecoder().decode(container.section("facts"))),
    numbers: new Float32Array(buffer, byteOffset, length / Float32Array.BYTES_PER_ELEMENT),
  };
}
