import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-sequences": "error", "no-unused-expressions": "error", "prefer-const": "error" } },
  {
    files: ["assets/page/*.js", "tests/frontends/web/geometry.js"],
    ignores: ["assets/page/turn.js"], // The turn's logic must not reach for the browser.
    languageOptions: { globals: globals.browser },
  },
];
