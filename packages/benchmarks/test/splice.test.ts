import { expect, test } from "vitest";
import { splice } from "../src/markdown/splice.js";

test("splice replaces its own sections, and leaves prose and other markers alone", () => {
  const page = "a\n<!-- x -->\nold\n<!-- /x -->\nb\n<!-- x-y -->\nkept\n<!-- /x-y -->\n";
  const once = splice(page, { x: "$& new\n" });
  expect(once).toBe(
    "a\n<!-- x -->\n\n$& new\n\n<!-- /x -->\nb\n<!-- x-y -->\nkept\n<!-- /x-y -->\n",
  );
  expect(splice(once, { x: "$& new\n" })).toBe(once);
});

test.each([
  ["missing", "prose"],
  ["unclosed", "<!-- x -->"],
  ["reversed", "<!-- /x --><!-- x -->"],
  ["repeated", "<!-- x --><!-- /x --><!-- x --><!-- /x -->"],
])("splice refuses %s markers", (_, page) => {
  expect(() => splice(page, { x: "new" })).toThrow("needs <!-- x --> and then <!-- /x -->");
});
