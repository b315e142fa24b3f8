// Nim products, coin games of one's own and their products, against definitions that use no XOR.
import assert from "node:assert/strict";
import test from "node:test";
import { countedSum, folder, json, refused, run, spaced, upTo } from "./support.js";

const mex = (numbers) => [0, ...upTo(numbers.length)].find((number) => !numbers.includes(number));
const below = (bound) => [...Array(bound).keys()];
const known = new Map();
function product(x, y) {
  if (!known.has(`${x} ${y}`))
    known.set(
      `${x} ${y}`,
      mex(
        below(x).flatMap((a) =>
          below(y).map((b) => countedSum([product(a, y), product(x, b), product(a, b)])),
        ),
      ),
    );
  return known.get(`${x} ${y}`);
}

test("the table is that of the definition by mex", () =>
  assert.deepEqual(
    json("values times --max 24").values,
    below(25).map((x) => below(25).map((y) => product(x, y))),
  ));

// Each side of each equation that a page prints is worked out again.
function valueOfSide(side) {
  const inner = /\(([^()]*)\)/.exec(side);
  if (inner) return valueOfSide(side.replace(inner[0], valueOfSide(inner[1])));
  if (side.includes("⊕")) return countedSum(side.split("⊕").map(valueOfSide));
  if (side.includes("⊗"))
    return side
      .split("⊗")
      .map(valueOfSide)
      .reduce((a, b) => (a < 2 || b < 2 ? a * b : product(a, b)));
  const [top, bottom = 1] = side.split("/");
  return top.split("·").reduce((all, factor) => all * factor, 1) / bottom;
}

test("every line of a working is true", () => {
  for (const [x, y] of [
    [6, 21],
    [8, 8],
    [24, 17],
    [13, 11],
    [8, 32],
    [2, 8],
    [16, 16],
    [0, 5],
    [7, 1],
  ]) {
    const { value, steps } = json(`${x} times ${y} -l en`);
    assert.equal(value, product(x, y));
    for (const step of steps.filter(({ kind }) => kind === "multiplication"))
      for (const side of step.text
        .match(/[\d(][\d\s()⊗⊕·/=]*[\d)]/g)
        .join("=")
        .split("="))
        assert.equal(valueOfSide(side), step.value, step.text);
  }
});

test("a product is checked, solved for a factor, and set in a sentence", () => {
  assert.equal(json("65536 ⊗ 65536").value, 98304);
  assert.equal(json("2 times 2 times 2").value, 1);
  assert.equal(json("check 6 times 21 = 105").holds, product(6, 21) === 105);
  for (const factor of upTo(15))
    assert.equal(product(factor, json(`find ${factor} times x = 15`).x), 15);
  assert.match(spaced(run("build -", { input: "`{marienbad} 8 times 8`\n" })), /8 ⊗ 8 = 13/);
  refused(
    "build -",
    /false claim: the nim product is 13/,
    { input: "`{marienbad} 8 ⊗ 8 = 64`\n" },
    1,
  );
  refused("find 0 times x = 3", /one factor that is not 0/);
  refused("4294967296 times 2", /at most 32 binary digits/);
  refused("6 times 21 = 3", /a question for 'check'/);
});

test("a coin rule gives the values of the game that it describes", () => {
  const values = (game, max = 12) => json(["values", game, "--max", `${max}`]).values.slice(1);
  for (const [rule, game] of [
    ["n -> none; n -> k if 1 <= k and k < n", "turtles"],
    ["n -> none; n -> k; n -> j | k", "mock-turtles"],
    ["n -> none; n -> k..n-1 if 1 <= k and k < n", "ruler"],
    ["n -> k..n-1", "ruler"],
  ])
    assert.deepEqual(values(`coins={${rule}}`), values(game), rule);
  assert.deepEqual(
    values("coins={n -> j | k if 1 <= j and j < k and k < n}", 11),
    [0, 0, 1, 2, 4, 7, 8, 11, 13, 14, 16],
  );
  refused(["coins={n -> j, k}", "HH"], /:1:14: a move of coins has one letter/);
  refused(["coins={n -> k mod 2}", "HH"], /letters have no bound/);
  refused(["coins={n -> a | b | c | d}", `${"T".repeat(59)}H`], /more than 5000 moves/);
});

test("the first game of a product is played along a row", () => {
  const board = "THTTTTTT/TTTTTTTT/TTTTTTTT/TTTTTTTT/TTTTTTTH";
  assert.equal(json(`ruler times mock-turtles ${board}`).value, 15);
  assert.equal(json("ruler times mock-turtles TTH").value, 1);
  assert.equal(json("ruler times mock-turtles T/T/H").value, 4);
  refused("ruler times ruler TH/T", /equally long/);
  refused("ruler times kayles TH/TH", /joins two games of turning/);
  refused(`ruler times ruler ${"H".repeat(13)}`, /at most 12 columns/);
});

test("a rule has functions, and any number of parts", () => {
  const values = (rule) => json(["values", `moves={${rule}}`, "--max", "12"]).values.join(" ");
  assert.equal(
    values("n -> k - 1 | n - k if k >= 1; n -> k - 1 | 1 | n - k - 2 if k >= 1"),
    "0 1 0 2 3 2 1 4 5 3 2 3 1",
  );
  for (const [rule, twin] of [
    ["n -> n - k if prime(k)", "n -> n - 2; n -> n - 3; n -> n - 5; n -> n - 7; n -> n - 11"],
    ["n -> n - k if k >= 1 and gcd(n, k) = k", "n -> n - k if k >= 1 and n mod k = 0"],
    ["n -> n - k if k <= min(3, n div 2)", "n -> n - k if k <= 3 and 2*k <= n"],
    ["n -> max(n - 3, 0)", "n -> n - 3; n -> 0 if n < 3"],
    ["n -> n xor 1 if n mod 2 = 1", "n -> n - 1 if n mod 2 = 1"],
  ])
    assert.equal(values(rule), values(twin), rule);
  const eight = `moves={n -> n - 1; n -> ${Array(8).fill("n / 8").join(" | ")}}`;
  assert.equal(
    json([eight, "8"]).winning_moves[0].after,
    `${json([eight, "8"]).games[0]}${" 1".repeat(8)}`,
  );
});

test("a product that a lesson has worked out is not worked out again", () => {
  const cwd = folder({ "a.md": "```marienbad\n7 times 11\nfind 6 times x = 9\n```\n" });
  const text = spaced(run("build a.md -l en -f text", { cwd }));
  assert.equal(text.match(/4 ⊗ 8 = \(4 ⊗ 4\)/g).length, 1);
  assert.match(text, /already worked out the products/);
});

test("a coin rule's slide says which way the coin turns", () =>
  assert.match(
    spaced(run(["values", "coins={n -> none; n -> n - 1}", "--slides", "-f", "latex", "-l", "en"])),
    /from\s+heads\s+to\s+tails/,
  ));

test("each coin rule of a lesson gets its own working", () => {
  const lines = ["n -> none; n -> n - 1 if n > 1", "n -> none; n -> n - 2 if n > 2"].map(
    (rule) => `coins={${rule}} THH\n`,
  );
  const text = run("build - -l en", { input: `~~~marienbad\n${lines.join("")}~~~\n` });
  assert.equal(spaced(text).match(/From H /g).length, 2);
});
