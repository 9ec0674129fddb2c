const SERVER = "^apps/server/src";
const TEST_CODE = "\\.test\\.ts$|/testing/";

const forbid = (name, from, to) => ({ name, severity: "error", from: { pathNot: TEST_CODE, ...from }, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("imports-resolve", {}, { couldNotResolve: true }),
    forbid("no-test-code-in-the-product", {}, { path: TEST_CODE, pathNot: "node_modules" }),

    // apps → client → protocol → rules
    forbid("packages-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
    forbid("protocol-knows-no-client", { path: "^packages/protocol/" }, { path: "^packages/client/" }),
    forbid("rules-stand-alone", { path: "^packages/rules/" }, { path: "^packages/(?!rules/)" }),
    forbid("page-and-server-stay-apart", { path: "^apps/(web|server)/" }, { path: "^apps/(?!$1/)" }),
    forbid("the-terminal-knows-no-page", { path: "^apps/cli/" }, { path: "^apps/web/" }),
    forbid(
      "browser-code-needs-no-node",
      { path: "^(packages|apps/web/src)/" },
      { dependencyTypes: ["core"] },
    ),

    // transport → runtime → room
    forbid(
      "only-wiring-knows-transport",
      { path: `${SERVER}/(runtime|boards|store)/` },
      { path: `${SERVER}/transport/` },
    ),
    forbid("stores-know-no-runtime", { path: `${SERVER}/store/` }, { path: `${SERVER}/runtime/` }),
    forbid(
      "rooms-do-no-io",
      { path: `${SERVER}/room/` },
      { pathNot: [`${SERVER}/room/`, "^packages/(rules|protocol)/", "node_modules/obscenity/"] },
    ),

    // A game is any folder in rules but boards/, and any folder in the page's games/.
    forbid(
      "games-stay-apart-in-rules",
      { path: "^packages/rules/src/(?!boards/)([^/]+)/" },
      { path: "^packages/rules/src/(?!$1/)[^/]+/" },
    ),
    forbid(
      "games-stay-apart-in-the-page",
      { path: "^apps/web/src/games/([^/]+)/" },
      { path: "^apps/web/src/games/(?!$1/)[^/]+/" },
    ),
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
