import { inputError } from "@clsts/errors";
import type { SolverControl } from "@clsts/transport";
import { greedy, optimal } from "./alignment-scorers.js";
import { messageOf } from "./errors.js";
import { isScorer } from "./guard-scorer.js";
import { mean } from "./mean.js";
import { meaning } from "./meaning.js";
import type { Scorer } from "./scorer.js";
import { unlessStalled } from "./stall.js";
import { weighted } from "./weighted.js";

type Options = Readonly<Record<string, unknown>>;

/** A scorer described by data alone, so that a worker can load the same one. */
export interface ScorerRequest {
  /** When left out: the plugins' only scorer, or `meaning` if there are no plugins. */
  name?: string;
  /**
   * URLs of modules. A plugin exports scorers by name, or as its default export a scorer, a list of
   * scorers, or a function from `options` to either.
   */
  plugins?: readonly string[];
  options?: Options;
}

interface Offer {
  name: string;
  create(options: Options): Scorer | Promise<Scorer>;
}

/**
 * Finds a scorer among the plugins' and the built-in ones, in that order. `control` goes to the
 * solver of `sinkhorn` or `gromov`.
 *
 * @throws `CLSTS_UNKNOWN_SCORER`, `CLSTS_INVALID_PLUGIN` or `CLSTS_INVALID_OPTION`.
 */
export async function loadScorer(
  request: ScorerRequest = {},
  control: SolverControl = {},
): Promise<Scorer> {
  const { plugins = [], options = {} } = request;
  const added = (await Promise.all(plugins.map((url) => loadPlugin(url, options)))).flat();
  const offers = [...added, ...builtInOffers(control)];
  const name = request.name ?? onlyName(added);
  const offer = offers.find((candidate) => candidate.name === name);
  if (offer) return offer.create(options);
  const names = [...new Set(offers.map((candidate) => candidate.name))].join(", ");
  throw inputError("CLSTS_UNKNOWN_SCORER", `There is no scorer "${name}". Choose from ${names}.`);
}

function onlyName(added: readonly Offer[]): string {
  const names = [...new Set(added.map((offer) => offer.name))];
  if (names.length <= 1) return names[0] ?? meaning.name;
  const message = `The plugins have several scorers. Name the one to use: ${names.join(", ")}.`;
  throw inputError("CLSTS_UNKNOWN_SCORER", message);
}

function builtInOffers(control: SolverControl): Offer[] {
  // The solvers are large, and most runs need none.
  const transport = () => import("./transport/scorers.js");
  return [meaning, weighted, optimal, greedy, mean].map(withoutOptions).concat([
    { name: "wmd", create: async (options) => (await transport()).createWmd(options) },
    {
      name: "relaxed-wmd",
      create: async (options) => (await transport()).createRelaxedWmd(options),
    },
    {
      name: "sinkhorn",
      create: async (options) => (await transport()).createSinkhorn(options, control),
    },
    {
      name: "gromov",
      create: async (options) => (await transport()).createGromov(options, control),
    },
  ]);
}

function withoutOptions(scorer: Scorer): Offer {
  return {
    name: scorer.name,
    create(options) {
      const [option] = Object.keys(options);
      if (option === undefined) return scorer;
      const message = `The scorer "${scorer.name}" takes no options, but "${option}" was given.`;
      throw inputError("CLSTS_INVALID_OPTION", message);
    },
  };
}

async function loadPlugin(url: string, options: Options): Promise<Offer[]> {
  let offers: Offer[];
  try {
    const loading = import(/* @vite-ignore */ /* webpackIgnore: true */ url);
    offers = await unlessStalled(loading.then((exports) => offersOf(exports, options)));
  } catch (error) {
    throw inputError("CLSTS_INVALID_PLUGIN", `The plugin ${url} did not load: ${messageOf(error)}`);
  }
  if (offers.length > 0) return offers;
  throw inputError(
    "CLSTS_INVALID_PLUGIN",
    `The plugin ${url} exports no scorer. Export an object with a name and a score function.`,
  );
}

async function offersOf(exports: Record<string, unknown>, options: Options): Promise<Offer[]> {
  const made = typeof exports.default === "function" ? [await exports.default(options)] : [];
  const values = new Set(Object.values(exports).flat());
  return [
    ...made
      .flat()
      .filter(isScorer)
      .map((scorer) => ({ name: scorer.name, create: () => scorer })),
    ...[...values].filter(isScorer).map(withoutOptions),
  ];
}
