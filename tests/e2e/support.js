// What the end-to-end suites share. ctest sets MARIENBAD_BUILD to the build folder.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = path.resolve(process.env.MARIENBAD_BUILD ?? path.join(root, "build"));
export const program = path.join(build, "marienbad");

export const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
export const spaced = (text) => text.replace(/[\s│]+/g, " ");

export const which = (tool) =>
  spawnSync("sh", ["-c", 'command -v "$0"', tool], { encoding: "utf8" }).stdout.trim();

// Ends the suite as skipped. tests/run, which installs everything, forbids that.
export function needs(...tools) {
  const missing = tools.filter((tool) =>
    tool.startsWith("npm:")
      ? !fs.existsSync(path.join(root, "tests/node_modules", tool.slice(4)))
      : !which(tool),
  );
  if (!missing.length) return;
  console.log(`missing: ${missing.join(", ")}`);
  process.exit(process.env.MARIENBAD_NO_SKIP ? 1 : 77);
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "marienbad-test-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

// Through a link, because commands are split on spaces and the checkout's path may have some.
fs.symlinkSync(path.join(root, "samples"), path.join(scratch, "samples"));
export const sample = (name) => path.join(scratch, "samples", name);

// A new folder with the given files.
export function folder(files = {}) {
  const made = fs.mkdtempSync(path.join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(made, name)), { recursive: true });
    fs.writeFileSync(path.join(made, name), content);
  }
  return made;
}

export const filesIn = (top, inner = "") =>
  fs
    .readdirSync(path.join(top, inner), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesIn(top, path.join(inner, entry.name))
        : [path.join(inner, entry.name)],
    )
    .sort();

export const spawn = (command, args, options) =>
  spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 30, cwd: scratch, ...options });

// Arguments are an array, or a string to split on spaces.
export const attempt = (args, options) =>
  spawn(program, Array.isArray(args) ? args : args.split(" "), options);

export function succeeded(result) {
  assert.equal(
    result.status,
    0,
    `${result.error ?? ""}${result.stderr}${result.stdout?.slice(-2000)}`,
  );
  return result.stdout;
}

export const run = (args, options) => succeeded(attempt(args, options));
export const json = (args, options) =>
  JSON.parse(
    attempt(Array.isArray(args) ? [...args, "-f", "json"] : `${args} -f json`, options).stdout,
  );

export function refused(args, pattern, options, status = 2) {
  const result = attempt(args, options);
  assert.match(result.stderr, pattern);
  assert.equal(result.status, status);
  assert.equal(result.stdout, "");
  return result.stderr;
}

// A search of the game tree that knows no XOR.
const known = new Map();
export function searchedMoves(heaps, rule) {
  return heaps.flatMap((from, index) =>
    Array.from({ length: from }, (_, to) => ({
      heap: index + 1,
      from,
      to,
      take: from - to,
    })).filter(
      ({ to }) =>
        !moverWins(
          heaps.map((size, other) => (other === index ? to : size)),
          rule,
        ),
    ),
  );
}

export function moverWins(heaps, rule) {
  const sorted = heaps.filter(Boolean).sort((a, b) => a - b);
  const key = `${rule} ${sorted}`;
  if (!known.has(key))
    known.set(key, sorted.length ? searchedMoves(sorted, rule).length > 0 : rule === "misere");
  return known.get(key);
}

export function countedSum(heaps) {
  let sum = 0;
  for (let value = 1; value <= Math.max(...heaps); value *= 2) {
    sum += (heaps.filter((heap) => Math.floor(heap / value) % 2).length % 2) * value;
  }
  return sum;
}

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
  "base64",
);

// Every game, as the program lists it: a position that the first player wins. A rule loses its
// spaces, so that it stays one argument.
export const EXAMPLES = json("games").games.map(({ example }) =>
  example.replace(/\{.*\}/, (rule) => rule.replaceAll(" ", "")),
);

// One of each kind of document, of each way that a walkthrough can read, and of each game.
export const KINDS = [
  ...EXAMPLES,
  "games",
  "1 5 7",
  "1 3 5 7",
  "3 3 2 --detail full",
  "8 3",
  "200 77 9",
  "0 0",
  "5",
  "1 1 5 --misere",
  "2 2 --misere",
  upTo(30).join(" "),
  "1125899906842623 999999999999999 5",
  "9007199254740991 9007199254740991",
  "theory rules",
  "theory lemma",
  "theory theorem",
  "theory misere",
  "game 3 5 1 8 7 to 3 5 1 8 2",
  "tree 1 --add 5",
  "tree 1 --add 8",
  "check 3 3 2 to 2 3 2",
  "check 3 4 5 to 3 4 7",
  "check 3 xor 5 = 8",
  "play 3 5 1 8 7",
  "play 9007199254740991 40 3",
  `play ${upTo(30).join(" ")}`,
  `explain --from ${sample("positions.json")}`,
  "exercises --seed 1 --variants 2",
  "take=1,3,4 101",
  "take=1-3 21 --misere",
  "take=squares 90",
  "take=1-3 9 + take=1-5 10 + nim 14",
  "kayles 1 11",
  "kayles 4 --misere",
  "nimble 2 4 + dawson 5 --misere",
  "staircase 2 1 3 + nim 3 + turtles THH",
  "check turtles THHTH to THHHT --misere",
  "game staircase 1 0 2 + kayles 4",
  "graph nimble 1 3",
  "values kayles --misere",
  "exercises nimble + grundy --ask moves,sum,mistake --count 3 --seed 1",
  "dawson 100 8 8",
  "staircase 2 1 3 1",
  "nimble 2 5 5 9",
  "turtles THTTH",
  "values kayles --max 95",
  "graph 2 2",
  "graph kayles 9 --misere",
  "find 38 xor x = 25",
  "find 14 times x = 15",
  "24 times 17",
  "check 6 times 21 = 5",
  "values times",
  "values ruler times turtles",
  "values moves={a,b->a-1,b;a,b->a,b-1}",
  "check take=1,3,4 P(n) iff n%7=0",
  "check nim P(a,b,c) iff xor(a,b,c)=0",
  "check lasker g(n)=n",
  "check moves={n->n-2*k} g(n)=n div 2 if n>1",
  "theory period",
  "theory coins",
  "theory tartan",
  "theory hackenbush",
  "theory positions",
  "theory grundy",
  "check lasker 2 5 7 to 2 5 6",
  "check take=1-3 9 to 4",
  "game take=1-3 10 to 9",
  "play take=1-3 10",
  "explore 1 5 7",
  "practice --ask moves,sum,mistake",
];
