// Usage: npm run check-training  Writes packages/check/src/meaning/weights.ts.
import { DEFAULT_DATA } from "../repository.js";
import { type Example, gatherExamples } from "./examples.js";
import { fitNetworks, writeNetworks } from "./fit-networks.js";

const examples: Example[] = [];
for await (const example of gatherExamples(DEFAULT_DATA)) examples.push(example);
writeNetworks(fitNetworks(examples));
