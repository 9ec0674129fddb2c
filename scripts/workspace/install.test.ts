import { expect, it } from "vitest";
import { whyNodeIsTooOld } from "./install.mjs";

it("names a Node that is too old, and accepts the rest", () => {
  for (const old of ["18.20.4", "20.18.3", "21.7.3", "22.11.0"]) expect(whyNodeIsTooOld(old)).toContain(old);
  for (const fine of ["20.19.0", "22.12.0", "24.0.0"]) expect(whyNodeIsTooOld(fine)).toBeNull();
});
