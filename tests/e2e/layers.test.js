import assert from "node:assert/strict";
import test from "node:test";
import { filesIn, read, root } from "./support.js";

const LAYERS = [
  "base",
  "engine",
  "notation",
  "doc",
  "wording",
  "narrate",
  "render",
  "exercise",
  "command",
  "lesson",
  "marienbad",
  "cli",
];
const sources = filesIn(root, "src").filter((name) => /\.[ch]$/.test(name));
const layerOf = (name) => LAYERS.indexOf(name.split(/[/.]/)[0]);

test("a folder includes only the folders before it", () => {
  for (const name of sources) {
    for (const [, header] of read(root, name).matchAll(/#include "(.*)"/g)) {
      assert.ok(
        layerOf(header) >= 0 && layerOf(header) <= layerOf(name.slice("src/".length)),
        `${name} includes ${header}`,
      );
    }
  }
});

test("only the program prints, and only exhausted memory exits", () => {
  const noisy = sources.filter(
    (name) =>
      !name.startsWith("src/cli/") &&
      /\b(exit|abort|printf|puts|stderr|stdout\))\b[()]/.test(read(root, name)),
  );
  assert.deepEqual(noisy, ["src/base/arena.c"]);
});
