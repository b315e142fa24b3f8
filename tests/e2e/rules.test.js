// A rule means what it says: its moves are those of a brute force, or it is refused.
import assert from "node:assert/strict";
import test from "node:test";
import { attempt, json, upTo } from "./support.js";

const from0 = (last) => [0, ...upTo(last)];
const valuesOf = (rule, max = 12) => json(["values", `moves={${rule}}`, "--max", `${max}`]).values;
const refusalOf = (...words) => {
  const { status, stdout, stderr } = attempt(words);
  assert.deepEqual([status, stdout], [2, ""], words.join(" "));
  return stderr;
};

test("a letter takes every value that the rule allows", () => {
  const twins = [
    ["n -> n - 2^k if k >= 0", "take=powers"],
    ["n -> k if 0 <= k < n", "nim"],
    ["n -> k if not k < 0 and k < n", "nim"],
    ["n -> n - k", "nim"],
    ["n -> k if n - 3 <= k and k < n", "take=1-3"],
    ["n -> k if k = n - 1 or k = n - 2", "take=1-2"],
    ["n -> n - k mod 4 if k <= 99", "take=1-3"],
    ["n -> n - k/100 if k <= 3*10^2", "take=1-3"],
    ["n -> n - (j - k) if k >= 50 and j <= k + 2 and k < j and k < 60", "take=1-2"],
    ["n -> n + k - 2*k", "nim"],
    ["n -> k mod n", "nim"],
    ["n -> k | n - k if 2*k < n", "grundy"],
  ];
  for (const [rule, game] of twins)
    assert.deepEqual(valuesOf(rule), json(["values", game, "--max", "12"]).values, rule);
  const upToHundred = (bound) => valuesOf(`n -> n + k if k <= 60 and n + k <= ${bound}`);
  assert.deepEqual(upToHundred("10^2"), upToHundred("100"));
  assert.equal(json(["moves={n -> n - k if k <= 3} 100000"]).winner, "second");
});

test("a rule with two readings is refused with a move in doubt, and what to add", () => {
  for (const [position, message] of [
    ["moves={n -> k if k < n} 5", /whether k may be 0.* 5 → 0\. .*k >= 0 or k >= 1/],
    ["moves={n -> k if k^2 < n} 5", /whether k may be 0/],
    ["moves={n -> n - 2^k} 5", /whether k may be 0.* 5 → 4\./],
    ["moves={a, b -> a - j, b - k} 2 2", /whether j may be 0.* 2, 2 → 2, 1\./],
    ["moves={n -> j | k if j + k = n - 1} 4", /may be 0.* 4 → 0 \| 3\./],
    ["moves={n -> n div k if k >= 2} 5", /how large k may be.* 5 → 0\. .*k <= n/],
    ["moves={n -> n + k} 0", /how large k may be/],
    ["moves={n -> m - 1} 3", /how large m may be/],
    ["moves={n -> n - 2*(k mod 3)} 9", /how large k may be\. Add a bound/],
    ["moves={N -> n - 1} 3", /:1:13: .*called N, and n would be another number/],
    ["moves={n -> n - k if k <= n^(1/2)} 9", /needs a root.*k\^2 <= n/],
    ["moves={n -> n^(1/2)} 9", /needs a root/],
    ["moves={a, b -> a - 1, b if a mod b != 0} 3 0", /divides by zero.* 3, 0 → 2, 0/],
  ])
    for (const options of [[], ["--misere"]])
      assert.match(refusalOf(position, ...options), message);
  for (const verb of ["values", "exercises"])
    for (const options of [[], ["--misere"]])
      assert.match(refusalOf(verb, "moves={n -> k | 1 if k < n - 1}", ...options), /may be 0/);
});

test("the sides of 'or' and 'and' may change places", () => {
  const table = (condition) => valuesOf(`a, b -> a - 1, b if ${condition}`, 4);
  assert.deepEqual(table("a mod b = 0 or b = 0"), table("b = 0 or a mod b = 0"));
  assert.deepEqual(
    table("a mod b = 0 or b = 0").map((row) => row[0]),
    [0, 1, 0, 1, 0],
  );
  assert.deepEqual(table("a mod b != 0 and b > 0"), table("b > 0 and a mod b != 0"));
  assert.deepEqual(table("a^(1/2) > 1 or a > 0"), table("a > 0"));
});

test("a comma between two arrows parts them", () => {
  const two = json(["values", "edges={A -> B, C -> D}"]);
  assert.deepEqual(two, json(["values", "edges={A -> B; C -> D}"]));
  assert.deepEqual(two.values, [1, 0, 1, 0]);
  assert.deepEqual(json(["values", "edges={A, B -> C -> D, E}"]).values, [0, 0, 1, 0, 0]);
  assert.match(refusalOf("edges={A -> B, C, D -> E} A"), /:1:13: .*'B, C, D'.*semicolon/);
});

test("a value does not depend on the lines before it", () => {
  const { items } = json("--from -", { input: "moore=2 100 200 300\nmoore=2 1 2\n" });
  assert.deepEqual(
    items.map((item) => item.value),
    [null, json("moore=2 1 2").value],
  );
  assert.equal(items[1].value, 3);
});

// Each piece is [its text, its meaning in JavaScript]. All stay exact in floating point.
const RESULTS = [
  ["n - k", (n, k) => n - k],
  ["k", (n, k) => k],
  ["n - 2*k", (n, k) => n - 2 * k],
  ["n - k^2", (n, k) => n - k ** 2],
  ["n - 2^k", (n, k) => n - 2 ** k],
  ["n - k*(k + 1)/2", (n, k) => n - (k * (k + 1)) / 2],
  ["n - k/8", (n, k) => n - k / 8],
  ["n - k div 10", (n, k) => n - Math.floor(k / 10)],
  ["n div k", (n, k) => Math.floor(n / k)],
  ["n / k", (n, k) => n / k],
  ["n mod k", (n, k) => n % k],
  ["k - 40", (n, k) => k - 40],
  ["3*n - k", (n, k) => 3 * n - k],
  ["n - j - k", (n, k, j) => n - j - k],
  ["n - j*k", (n, k, j) => n - j * k],
  ["k - j", (n, k, j) => k - j],
];
const CONDITIONS = [
  ["k >= 0", (n, k) => k >= 0],
  ["k >= 1", (n, k) => k >= 1],
  ["k > 1", (n, k) => k > 1],
  ["k <= 3", (n, k) => k <= 3],
  ["k < n", (n, k) => k < n],
  ["k > n", (n, k) => k > n],
  ["k <= 7^2", (n, k) => k <= 49],
  ["2*k <= n + 9*9", (n, k) => 2 * k <= n + 81],
  ["k^2 <= n", (n, k) => k * k <= n],
  ["k mod 2 = 1", (n, k) => k % 2 === 1],
  ["n mod k = 0", (n, k) => n % k === 0],
  ["not k = 2", (n, k) => k !== 2],
  ["k = 3*n - 2", (n, k) => k === 3 * n - 2],
  ["(k <= 2 or k = 4*n)", (n, k) => k <= 2 || k === 4 * n],
  ["n > 4", (n) => n > 4],
  ["1 <= j <= 2", (n, k, j) => j >= 1 && j <= 2],
  ["0 <= j < k", (n, k, j) => j < k],
];
const LARGEST = 12;
const FAR = 140; // no bound above lets a letter get near it

function movesFrom(n, clauses, lowest, highest) {
  const moves = new Set();
  for (const { result, conditions, text } of clauses)
    for (let k = lowest; k <= highest; k++)
      for (let j = lowest; j <= (text.includes("j") ? highest : lowest); j++) {
        const after = result(n, k, j);
        if (Number.isInteger(after) && after >= 0 && after < n)
          if (conditions.every((holds) => holds(n, k, j))) moves.add(after);
      }
  return moves;
}

test("generated rules agree with a brute force, or name a move that is in doubt", () => {
  let state = 27;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const pick = (pieces) => pieces[below(pieces.length)];
  const clause = () => {
    const [written, result] = pick(RESULTS);
    const chosen = upTo(below(4)).map(() => pick(CONDITIONS));
    const all = [...chosen.map(([text]) => text), `${written} < n`].join(" and ");
    const conditions = chosen.map(([, holds]) => holds);
    return { text: `n -> ${written} if ${all}`, result, conditions };
  };
  const seen = { solved: 0, zero: 0, large: 0, endless: 0 };
  for (let round = 0; round < 300; round++) {
    const clauses = upTo(1 + below(2)).map(clause);
    const rule = clauses.map(({ text }) => text).join("; ");
    const result = attempt(["values", `moves={${rule}}`, "--max", `${LARGEST}`, "-f", "json"]);
    if (result.status === 0) {
      const values = [];
      for (const n of from0(LARGEST)) {
        const reached = [...movesFrom(n, clauses, 0, FAR)].map((after) => values[after]);
        values.push(from0(LARGEST).find((value) => !reached.includes(value)));
      }
      assert.deepEqual(JSON.parse(result.stdout).values, values, rule);
      seen.solved++;
      continue;
    }
    assert.match(result.stderr, /does not say/, rule);
    const move = result.stderr.match(/the move (\d+) → (\d+)/);
    if (!move) {
      seen.endless++;
      continue;
    }
    const [n, after] = [Number(move[1]), Number(move[2])];
    assert.ok(movesFrom(n, clauses, 0, FAR).has(after), `${rule}: ${move[0]}`);
    assert.ok(!movesFrom(n, clauses, 1, n).has(after), `${rule}: ${move[0]}`);
    seen[/may be 0/.test(result.stderr) ? "zero" : "large"]++;
  }
  assert.ok(seen.solved > 150 && seen.zero > 10 && seen.large > 5, JSON.stringify(seen));
  assert.ok(seen.endless < 20, JSON.stringify(seen));
});
