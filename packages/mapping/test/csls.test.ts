import { createMatrix } from "@clsts/kernels";
import { expect, it } from "vitest";
import { mutualNeighbors } from "../src/internal.js";
import expected from "./fixtures/expected.json";
import { toMatrix } from "./spaces.js";

const target = toMatrix(expected.target);

it("finds the mutual neighbours that numpy finds in the full CSLS matrix", () => {
  const { mapped, neighbors, mutual } = expected.csls;
  expect(mutualNeighbors(toMatrix(mapped), target, { neighbors })).toEqual(mutual);
});

it("finds none for an empty side", () => {
  expect(mutualNeighbors(createMatrix(0, target.columns), target)).toEqual([]);
});
