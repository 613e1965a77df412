import { expect, it } from "vitest";
import { openReader } from "../src/open-reader.js";

it("quotes a text that no pack fits, even if it is the only one of its file to be read", async () => {
  const warnings: string[] = [];
  const reader = await openReader("queries.txt", { onWarning: (text) => warnings.push(text) });
  expect(await reader.readings(["Mbwa amelala kwenye kochi sasa hivi"])).toEqual([[]]);
  await reader.readings(["Watoto wanacheza mpira uwanjani leo asubuhi"]);
  expect(warnings).toEqual([
    expect.stringMatching(/^queries\.txt: "Mbwa amelala kwenye kochi sasa hivi" seems/),
  ]);
});
