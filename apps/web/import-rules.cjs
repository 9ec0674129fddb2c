// The page's rules for dependency-cruiser, which .dependency-cruiser.cjs adds to its own.

const PAGE = "^apps/web/src";
/** Each layer may import only those after it. App.svelte and main.ts are above them all. */
const LAYERS = ["screens", "games", "components", "ui", "app"];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IForbiddenRuleType[]} */
module.exports = [
  ...LAYERS.map((layer, index) =>
    forbid(
      `page-${layer}-imports-nothing-above`,
      { path: `${PAGE}/${layer}/` },
      { path: `${PAGE}/`, pathNot: `${PAGE}/(${LAYERS.slice(index).join("|")})/` },
    ),
  ),
  forbid("page-has-no-other-layer", {}, { path: `${PAGE}/(?!(${LAYERS.join("|")}|styles)/)[^/]+/` }),

  // A game is any folder in games/.
  forbid(
    "page-reaches-games-through-the-registry",
    { path: `${PAGE}/`, pathNot: `${PAGE}/games/([^/]+/|registry\\.ts$)` },
    { path: [`${PAGE}/games/[^/]+/`, "^packages/rules/src/games/[^/]+/"] },
  ),
  forbid(
    "page-games-stay-apart",
    { path: `${PAGE}/games/([^/]+)/` },
    { path: [`${PAGE}/games/(?!$1/)[^/]+/`, "^packages/rules/src/games/(?!$1/)[^/]+/"] },
  ),

  forbid(
    "page-text-comes-from-one-module",
    { path: `${PAGE}/`, pathNot: `${PAGE}/app/text\\.ts$` },
    { path: "^packages/messages/" },
  ),
];
