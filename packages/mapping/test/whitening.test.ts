import { multiply, transpose } from "@clsts/kernels";
import { it } from "vitest";
import { fitWhitening } from "../src/internal.js";
import { expectClose, fromRows } from "./spaces.js";

it.each([
  ["makes the second moment the identity", fromRows([4, 1], [1, 2]), fromRows([1, 0], [0, 1])],
  [
    "sends a direction without variance to zero",
    fromRows([1, 2], [2, 4]),
    fromRows([1, 0], [0, 0]),
  ],
])("%s", (_, moment, whitened) => {
  const map = fitWhitening(moment);
  expectClose(multiply(transpose(map), multiply(moment, map)), whitened);
});
