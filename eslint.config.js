import js from "@eslint/js";
import globals from "globals";

const PAGE = "compiler/rulepress/tabletop/page";
const PAGE_WORKERS = [`${PAGE}/worker/{worker,environment,calls,faults,jquery,unmodelled}.js`, `${PAGE}/underscore/*.js`, `${PAGE}/mod/{sandbox,objects,faults}.js`];

// What a sheet worker may use: Roll20's functions (W4), the console and timers. There is no DOM (W5).
const ROLL20_WORKER = `on getAttrs setAttrs getSectionIDs generateRowID removeRepeatingRow setSectionOrder
  getTranslationByKey getTranslationLanguage setDefaultToken startRoll finishRoll getActiveCharacterId
  console setTimeout clearTimeout`;

// What a Mod may use (M2).
const ROLL20_MOD = "on getObj findObjs createObj sendChat playerIsGM randomInteger Campaign log state";
const readonly = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, "readonly"]));

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: [`${PAGE}/**/*.js`], ignores: PAGE_WORKERS, languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js", "templates/handbook/*.js", "compiler/rulepress/{play,verify}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: PAGE_WORKERS, languageOptions: { globals: globals.worker } },
  {
    files: ["sheet_workers/**/*.js"],
    rules: {
      // ES2017 has no catch without a name.
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateLiteral TemplateLiteral", message: "The build drops spaces from a nested template." },
      ],
    },
    languageOptions: {
      ecmaVersion: 2017,
      sourceType: "module",
    },
  },
  {
    // The core gets none of these, so that it cannot come to depend on Roll20.
    files: ["sheet_workers/roll20/*.js"],
    languageOptions: { globals: readonly(ROLL20_WORKER) },
  },
  { files: ["sheet_workers/play/*.js"], languageOptions: { globals: readonly("PAGE") } },
  { files: ["sheet_workers/mod/*.js"], languageOptions: { globals: readonly(ROLL20_MOD) } },
];
