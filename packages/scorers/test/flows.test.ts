import { sinkhorn } from "@clsts/transport";
import { VectorTable } from "@clsts/vectors";
import { expect, test } from "vitest";
import { createSinkhorn, createTableEncoder } from "../src/index.js";
import { wordCosts } from "../src/transport/costs.js";

test("the links of repeated words are the plan of the problem that keeps them apart", () => {
  const data = Float32Array.of(1, 0, 0.8, 0.6, 0, 1);
  const table = new VectorTable(["a", "b", "c"], { rows: 3, columns: 2, data });
  const encoder = createTableEncoder(table, { space: "demo" });
  const [source, target] = encoder.encode(["a b a c a", "c b b a"]);
  const options = { regularization: 2 };
  const { plan } = sinkhorn(wordCosts(source, target, {}), options);
  const weights = createSinkhorn(options)
    .explain?.(source, target)
    .map(({ weight }) => weight);
  expect(weights).toHaveLength(5 * 4);
  expect(weights).toEqual(Array.from(plan?.data ?? [], (mass) => expect.closeTo(mass, 8)));
});
