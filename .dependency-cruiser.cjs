const SERVER = "^apps/server/src";
const RULES = "^packages/rules/src";
const TEST_CODE = "\\.test\\.ts$|/testing/";
/** A game has a folder of this name wherever it has code. In the protocol it is one file. */
const A_GAME = "/src/games/(?!registry\\.ts|game\\.ts)([^/.]+)(/|\\.ts$)";

/** The server's folders, from the top. `services.ts` is between `http` and the features, and `config.ts` below all. */
const FLOORS = [
  "startup",
  "socket",
  "http",
  "maintenance",
  "moderation",
  "results",
  "groups",
  "accounts",
  "boards",
  "rooms/runtime",
  "rooms/domain",
  "players",
  "store",
  "operations",
];

const forbid = (name, { pathNot = [], ...from }, to) => ({
  name,
  severity: "error",
  from: { ...from, pathNot: [TEST_CODE, pathNot].flat() },
  to,
});

/** Each of these may import only those after it. */
const layers = (name, root, order) =>
  order
    .slice(1)
    .map((layer, index) =>
      forbid(
        `${name}-${layer.replace(/\W+/g, "-")}-imports-nothing-above`,
        { path: `${root}/(${layer})/` },
        { path: `${root}/(${order.slice(0, index + 1).join("|")})/` },
      ),
    );

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
    forbid("no-test-code-in-the-product", {}, { path: TEST_CODE, pathNot: "node_modules" }),

    forbid("packages-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
    ...layers("package", "^packages", ["client", "protocol", "rules", "messages"]),
    forbid("page-and-server-stay-apart", { path: "^apps/(web|server)/" }, { path: "^apps/(?!$1/)" }),
    forbid(
      "terminal-has-one-way-in",
      { path: "^apps/cli/" },
      { path: "^apps/(?!cli/|server/src/index\\.ts$)" },
    ),
    forbid(
      "browser-code-needs-no-node",
      { path: "^(packages|apps/web/src)/" },
      { dependencyTypes: ["core"] },
    ),

    ...layers("server", SERVER, FLOORS),
    forbid(
      "server-folders-are-floors",
      { path: `${SERVER}/(?!(${FLOORS.join("|")})/|[^/]+$)` },
      { path: "." },
    ),
    forbid(
      "only-the-top-floors-know-all-services",
      { path: `${SERVER}/(?!startup/|socket/|http/|[^/]+$)` },
      { path: `${SERVER}/(?!config\\.ts$)[^/]+$` },
    ),
    forbid(
      "room-domain-does-no-io",
      { path: `${SERVER}/rooms/domain/` },
      {
        pathNot: [
          `${SERVER}/(rooms/domain/|players/names\\.ts)`,
          "^packages/(?!client/)",
          "node_modules/zod/",
        ],
      },
    ),

    forbid("rules-core-knows-no-game", { path: `${RULES}/core/` }, { path: `${RULES}/(?!core/)` }),
    forbid("public-entry-is-for-users", {}, { path: `${RULES}/public\\.ts$` }),
    forbid(
      "only-registries-import-games",
      { pathNot: [A_GAME, "/src/games/registry\\.ts$", `${RULES}/public\\.ts$`, "^apps/web/"] },
      { path: A_GAME, pathNot: "node_modules" },
    ),
    forbid(
      "games-stay-apart",
      { path: A_GAME, pathNot: "^apps/web/" },
      { path: A_GAME, pathNot: ["/src/games/$1[/.]", "node_modules"] },
    ),

    ...require("./apps/web/import-rules.cjs"),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
