// Claims about every position, and the patterns that lead to them.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { valueOf, wins } from "./game-search.js";
import { attempt, folder, json, refused, run, spaced, upTo } from "./support.js";

const judged = (...words) => {
  const { status, stdout, stderr } = attempt(["check", ...words, "-f", "json"]);
  assert.ok(stdout, stderr);
  const result = JSON.parse(stdout);
  assert.equal(status, result.holds ? 0 : 1);
  return result;
};
const told = (...words) => spaced(attempt([...words, "-l", "en"]).stdout);
const BOXES = "moves={a, b -> k, a - k if 1 <= k < a; a, b -> k, b - k if 1 <= k < b}";
const EVENS = "moves={n -> n - 2*k; n -> 0 if n = 1}";
const HUNDRED = "moves={n -> n + k if k <= 10 and n + k <= 100}";

test("a true claim is called proved only where the check is a proof", () => {
  for (const [game, claim, isProved, ...options] of [
    ["take=1,3,4", "P(n) iff n mod 7 = 0 or n mod 7 = 2", true],
    ["take=1,3,4", "P(n) iff n mod 7 = 0 or n mod 7 = 2", false, "--max", "5"],
    ["take=1,3,4", "P(n) iff n mod 7 = 0 or n mod 7 = 2 or n = 5001", false],
    ["take=1-3", "P(n) iff n mod 4 = 0 or n^2 = 25010001", false],
    ["take=1-3", "N(n) iff n mod 4 != 1", true, "--misere"],
    ["take=1-4 + take=1-5", "P(a, b) iff a mod 5 = b mod 6", true],
    ["take=1-4 + take=1-5", "g(a, b) = a mod 5 xor b mod 6", true],
    [HUNDRED, "P(n) iff n mod 11 = 1 if n <= 100", true],
    ["nim", "P(a, b, c) iff a xor b xor c = 0", false],
    ["", "P(a, b) iff a = b if max(a, b) > 1", false, "--misere"],
    [BOXES, "P(a, b) iff a mod 2 = 1 and b mod 2 = 1 if a >= 1 and b >= 1", false],
    [EVENS, "g(n) = n div 2 if n >= 4", false],
    ["ruler", "g(n) = gcd(n, 64)", false],
    ["chomp", "P(a, b) iff a = b + 1", false],
    ["staircase", "P(a, b, c) iff a = c", false],
  ]) {
    const result = judged(game, claim, ...options);
    assert.deepEqual(
      [result.holds, result.counterexample, result.proved],
      [true, null, isProved],
      claim,
    );
    assert.equal(/The claim is true/.test(told("check", game, claim, ...options)), isProved, claim);
  }
  assert.equal(judged("nim", "P(a, b, c) iff xor(a, b, c) = 0", "--max", "9").checked_up_to, 9);
});

test("a false claim gets the least counterexample that a search finds", () => {
  const pairs = [0, ...upTo(12)]
    .flatMap((a) => [0, ...upTo(12)].map((b) => [a, b]))
    .sort((x, y) => x[0] + x[1] - y[0] - y[1] || x[0] - y[0]);
  for (const game of ["take=1,3,4", "kayles", "take=2-4"])
    for (const rule of ["normal", "misere"])
      for (const modulus of [2, 3, 5, 7]) {
        const isWrong = ([a, b]) =>
          (a % modulus === b % modulus) ===
          wins(
            [
              [game, a],
              [game, b],
            ].filter(([, size]) => size),
            rule,
          );
        const options = rule === "misere" ? ["--misere"] : [];
        const claim = `P(a, b) iff a mod ${modulus} = b mod ${modulus} if a > 1`;
        assert.equal(
          judged(game, claim, "--max", "12", ...options).counterexample,
          `${game} ${pairs.find((pair) => pair[0] > 1 && isWrong(pair)).join(" ")}`,
          `${game} ${rule} ${claim}`,
        );
      }
  const size = upTo(20).find((n) => valueOf([["lasker", n]]) !== n);
  assert.equal(judged("lasker", "g(n) = n").counterexample, `lasker ${size}`);
  assert.match(told("check", "nim", "g(n) = n / 2"), /is 1: the formula gives 1\/2, but .* is 1\./);
  assert.match(
    told("check", "take=1,3,4", "P(n) iff n mod 7 = 0"),
    /counterexample is 2: .* but it is a P-position.* only move from 2 is to the N-position 1: P/,
  );
});

test("a true claim shows the parts of its proof", () => {
  const parts = judged("nim", "P(a, b, c) iff a xor b xor c = 0").steps.slice(1);
  assert.deepEqual(
    parts.map(({ part, example }) => [part, example]),
    [
      ["ends", null],
      ["from_p", "(1, 2, 3)"],
      ["from_n", "(1, 2, 4)"],
    ],
  );
  assert.match(
    told("check", EVENS, "g(n) = n div 2 if n >= 4"),
    /does not speak of, as from 4 to 2/,
  );
});

test("a span is verified, and a false one stops the build", () => {
  const lesson = (span) => path.join(folder({ "a.md": `So \`{marienbad} ${span}\`.\n` }), "a.md");
  assert.match(
    spaced(run(["build", lesson("take=1-3 'P(n) iff n mod 4 = 0'"), "-l", "en"])),
    /So n is a P-position if and only if n mod 4 = 0\./,
  );
  refused(
    ["build", lesson("take=1,3,4 P(n) iff n mod 7 = 0")],
    /a\.md:1:4: false claim: the least counterexample is take=1,3,4 2, which is a P-position/,
    {},
    1,
  );
  const block = "```marienbad\ncheck take=1 P(n) iff n - 2*(n div 2) = 0 --max 9\n```\n";
  assert.match(spaced(run("build - -l en", { input: block })), /positions up to 9/);
});

test("a mistake gets its column and its cause", () => {
  for (const [claim, pattern] of [
    ["take=1-3 P(n) iff n = 4*k", /:1:25: 'k' is not among the letters/],
    ["take=1-3 P(n) if n = 0", /:1:15: .*the word 'iff'/],
    ["take=1-3 P(n) iff n mod 4", /:1:19: /],
    ["take=1-3 8 P(n) iff n = 0", /:1:10: .*remove '8'/],
    ["take=1-3 P(n) iff sqrt(n) = 2", /:1:19: 'sqrt' is no function/],
    ["wythoff P(n) iff n = 0", /must be 2 for this game, not 1/],
    ["nim g(n) = n * n / n", /cannot be worked out for n = 0/],
    ["nim P(n) iff n = 0 if n > 5000", /no position up to 1000/],
    ["edges={A -> B} P(n) iff n = 0", /are no numbers/],
    ["moves={n -> n + 1 if n < 3; n -> 0 if n = 3} P(n) iff n = 0", /0 → /],
  ])
    refused(["check", claim], pattern);
  refused(["check", "nim P(a, b, c) iff a xor b = c", "--max", "500"], /only up to 61/);
  refused("check 1 2 first --max 3", /--max is for a claim about every position/);
});

test("values names the pattern, and counts P and N", () => {
  for (const [game, pattern] of [
    ["take=1,3,4", { period: 7, preperiod: 0, saltus: 0, proved: true }],
    ["moves={n -> n - 1; n -> n - 2}", { period: 3, preperiod: 0, saltus: 0, proved: false }],
    [EVENS, { period: 2, preperiod: 4, saltus: 1, proved: false }],
    ["lasker", { period: 4, preperiod: 1, saltus: 4, proved: true }],
    [HUNDRED, { period: 11, preperiod: 0, saltus: 0, proved: true, last: 100 }],
    ["take=squares", null],
  ])
    assert.deepEqual(json(["values", game]).pattern, pattern, game);
  assert.deepEqual(json("values take=1,4,5 --max 2025").counts, { first: 1519, second: 507 });
  assert.match(told("values", EVENS), /From 4 on, it seems that g\(n \+ 2\) = g\(n\) \+ 1/);
  assert.match(told("values", BOXES), /with no zero, .* both numbers are odd\. That is seen, not/);
  assert.match(
    told("values", "moves={a, b -> a - k, b if k <= 2; a, b -> a, b - k if k <= 2}"),
    /same remainder on division by 3/,
  );
  assert.doesNotMatch(told("values", "wythoff"), /seems/);
  assert.match(
    told("kayles", "3", "+", "nim", "2"),
    /P-position just when their Grundy values are equal/,
  );
});

test("a user's rule is worked as far as its idea, and says how to go on", () => {
  const text = told(HUNDRED, "0");
  assert.match(text, /From each of 99, .* and 90 there is a move to the P-position 100: N/);
  assert.match(text, /From 89 .*: P\. . From 88 there is a move to the P-position 89/);
  assert.match(text, /this is certain: .* remainder 1 on division by 11/);
  assert.match(text, /moves from 1 to 2, say, we move to 12/);
  assert.doesNotMatch(text, /not proved/);
});

test("an end position refutes a claim in one sentence", () => {
  const text = told("check", "take=2,3", "P(n) iff n mod 5 = 0");
  assert.match(text, /it is a P-position\. It has no move, so the player to move loses\.\s*$/);
});
