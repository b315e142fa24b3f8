// The classics and a lecturer's own games, against a search that knows no theorem and no XOR.
import assert from "node:assert/strict";
import test from "node:test";
import { attempt, folder, json, spaced, upTo } from "./support.js";

const from0 = (last) => [0, ...upTo(last)];
const pairs = (last) => from0(last).flatMap((a) => from0(last).map((b) => [a, b]));
const flipped = (row, places) => row.map((coin, i) => (places.includes(i + 1) ? 1 - coin : coin));
const heads = (row) => upTo(row.length).filter((place) => row[place - 1]);
const rows = (length) =>
  from0(2 ** length - 1).map((code) => [...code.toString(2).padStart(length, "0")].map(Number));
const bars = (count, most) =>
  count
    ? [[], ...upTo(most).flatMap((first) => bars(count - 1, first).map((rest) => [first, ...rest]))]
    : [[]];
const smaller = ([first, ...rest]) =>
  first === undefined
    ? [[]]
    : from0(first).flatMap((size) => smaller(rest).map((others) => [size, ...others]));
const moore = (reach) => (heaps) =>
  smaller(heaps).filter((next) =>
    upTo(reach).includes(next.filter((size, i) => size !== heaps[i]).length),
  );

// Each game's moves, and the positions to try.
const GAMES = {
  wythoff: [
    ([a, b]) => [
      ...upTo(a).map((k) => [a - k, b]),
      ...upTo(b).map((k) => [a, b - k]),
      ...upTo(Math.min(a, b)).map((k) => [a - k, b - k]),
    ],
    pairs(14),
  ],
  fibonacci: [
    ([heap, most]) => upTo(most).map((k) => [heap - k, Math.min(2 * k, heap - k)]),
    pairs(24).filter(([heap, most]) => most <= heap),
  ],
  "moore=2": [moore(2), smaller([5, 6, 7])],
  "moore=3": [moore(3), smaller([3, 3, 3, 2, 1])],
  chomp: [
    (bar) =>
      bar.flatMap((length, row) =>
        upTo(length)
          .filter((column) => row || column > 1)
          .map((column) =>
            bar.map((other, i) => (i < row ? other : Math.min(other, column - 1))).filter(Boolean),
          ),
      ),
    bars(5, 5).slice(1),
  ],
  "mock-turtles": [
    (row) =>
      heads(row).flatMap((head) =>
        from0(head - 1).flatMap((second) =>
          from0(Math.max(second - 1, 0)).map((third) => flipped(row, [head, second, third])),
        ),
      ),
    rows(7),
  ],
  ruler: [
    (row) =>
      heads(row).flatMap((head) =>
        upTo(head).map((first) => flipped(row, upTo(head).slice(first - 1))),
      ),
    rows(7),
  ],
  "moves={n -> n - 1; n -> n / 2}": [
    ([n]) =>
      [...new Set([n - 1, n / 2])]
        .filter((m) => Number.isInteger(m) && m >= 0 && m < n)
        .map((m) => [m]),
    smaller([60]),
  ],
  "moves={n -> n + k if k <= 10 and n + k <= 100}": [
    ([n]) =>
      upTo(10)
        .filter((k) => n + k <= 100)
        .map((k) => [n + k]),
    smaller([101]),
  ],
};

const typed = (game, state) =>
  `${game} ${/turtles|ruler/.test(game) ? state.map((coin) => "TH"[coin]).join("") : state.join(" ")}`;
const known = new Map();
// Beside a heap of Nim, so that the value is the heap that makes the position lost.
function wins(game, state, misere, heap = 0) {
  const key = `${game} ${state} ${misere} ${heap}`;
  if (!known.has(key)) {
    const next = [
      ...GAMES[game][0](state).map((option) => [option, heap]),
      ...upTo(heap).map((k) => [state, heap - k]),
    ];
    known.set(
      key,
      next.length ? next.some(([option, rest]) => !wins(game, option, misere, rest)) : misere,
    );
  }
  return known.get(key);
}

function solved(lines, ...options) {
  const { items } = json(["--from", "-", ...options], { input: lines.join("\n") });
  assert.equal(items.length, lines.length);
  return items;
}
const one = (position, ...options) => json([position, ...options]);
const told = (...words) => spaced(attempt([...words, "-l", "en"]).stdout);
const afters = (item) => item.winning_moves.map((move) => move.after).sort();

for (const [game, [moves, states]] of Object.entries(GAMES))
  for (const misere of [false, true])
    test(`${game}${misere ? " in misère play" : ""} agrees with the search`, () => {
      const items = solved(
        states.map((state) => typed(game, state)),
        ...(misere ? ["--misere"] : []),
      );
      items.forEach((item, i) => {
        const state = states[i];
        assert.equal(item.kind, "position");
        assert.equal(item.winner, wins(game, state, misere) ? "first" : "second", item.position);
        assert.deepEqual(
          afters(item),
          moves(state)
            .filter((next) => !wins(game, next, misere))
            .map((next) => typed(game, next))
            .sort(),
        );
        if (misere) assert.equal(item.value, null);
        else assert.ok(!wins(game, state, false, item.value), item.position);
      });
    });

test("a game written as a rule agrees with its built-in twin", () => {
  const twins = {
    nim: "n -> n - k",
    "take=1,3,4": "n -> n - 1; n -> n - 3; n -> n - 4",
    "take=squares": "n -> n - k^2",
    "take=powers": "n -> n - 2^(k - 1)",
    "take=divisors": "n -> n - k if n mod k = 0",
    "take=proper-divisors": "n -> n - k if n % k = 0 and not k = n",
    "take=at-most-half": "n -> n - k if k <= n / 2",
    "take=at-least-half": "n -> n - k if k >= n / 2",
    grundy: "n -> k | n - k if 2*k < n",
    lasker: "n -> n - k; n -> k | n - k if k < n",
    kayles: "n -> k - 1 | n - k; n -> k - 1 | n - k - 1",
    wythoff: "a, b -> a - k, b; a, b -> a, b - k; a, b -> a - k, b - k",
  };
  for (const [game, rule] of Object.entries(twins))
    for (const options of [
      ["--max", "24"],
      ["--max", "12", "--misere"],
    ]) {
      const [own, builtIn] = [`moves={${rule}}`, game].map((name) =>
        json(["values", name, ...options]),
      );
      assert.ok((own.values ?? own.winners).length > 12);
      assert.deepEqual(own.values ?? own.winners, builtIn.values ?? builtIn.winners, game);
    }
  const fibonacci = "moves={n, m -> n - k, 2*k if 1 <= k <= m}";
  assert.deepEqual(json(["values", fibonacci]).values, json("values fibonacci").values);
  const chomp =
    "moves={a, b -> a, b - k; a, b -> k, b if b <= k < a and k > 0; a, b -> k, k if 0 < k < b}";
  const shapes = bars(2, 9).filter((bar) => bar.length === 2);
  const values = (game) => solved(shapes.map((bar) => typed(game, bar))).map((item) => item.value);
  assert.deepEqual(values(chomp), values("chomp"));
});

test("published answers", () => {
  assert.deepEqual(json("values wythoff --max 7").values[7], [7, 8, 6, 9, 0, 1, 4, 5]); // OEIS A317205
  assert.deepEqual(json("values mock-turtles --max 6").values, [0, 1, 2, 4, 7, 8, 11]);
  assert.deepEqual(json("values ruler --max 8").values, [0, 1, 2, 1, 4, 1, 2, 1, 8]);
  for (const bar of ["6 3 3", "7 4 3", "5 5 3"]) assert.equal(one(`chomp ${bar}`).winner, "second"); // OEIS A147983
  assert.ok(afters(one("fibonacci 1000")).includes("fibonacci 987 26"));
});

test("Wythoff's pairs are exact up to the largest number", () => {
  const root = (n) => {
    let x = n;
    for (let next = (x + 1n) / 2n; next < x; next = (x + n / x) / 2n) x = next;
    return x;
  };
  // Fibonacci numbers come closest to a wrong rounding.
  for (const d of [10n ** 15n, 2111485077978050n, 3416454622906707n, 1304969544928657n]) {
    const lower = (d + root(5n * d * d)) / 2n;
    const lost = one(`wythoff ${lower} ${lower + d}`);
    assert.deepEqual([lost.winner, lost.value], ["second", null]);
    assert.ok(afters(one(`wythoff ${lower + 7n} ${lower + d + 7n}`)).includes(lost.position));
    assert.equal(one(`wythoff ${lower - 1n} ${lower + d - 1n}`).winner, "first");
  }
});

test("each winning move can be given back", () => {
  for (const position of [
    "wythoff 2 3 + chomp 3 2 + kayles 4",
    "edges={A -> B, C; B -> C, D; C -> D} A B + nim 1",
    "moves={n -> k | n - k if 2*k < n} 8 + fibonacci 6",
  ]) {
    const item = one(position);
    assert.ok(item.winning_moves.length, position);
    for (const after of afters(item)) {
      assert.equal(one(after).value, 0);
      assert.equal(json(["check", position, "to", after]).holds, true);
    }
    assert.equal(
      json("--from -", { input: JSON.stringify(item) }).items[0].position,
      item.position,
    );
  }
});

test("a pattern is called seen, and only if it holds for all that was searched", () => {
  assert.match(
    told("moves={n -> n - 1; n -> n / 2} 1000"),
    /From 4 on, the labels seem to repeat with period 2\. That is seen, not proved/,
  );
  assert.match(
    told("moves={n -> n + k if k <= 10 and n + k <= 100} 0"),
    /this is certain: from 100 down.*period 11/,
  );
  assert.doesNotMatch(told("moves={n -> n - 1; n -> n - 2 if n > 50} 90"), /repeat/);
});

test("a faulty rule is refused with its column and its cause", () => {
  for (const [text, column, cause] of [
    ["moves={n -> n - 2k} 3", 18, /a product needs \*/],
    ["moves={n -> n -} 3", 16, /ends where it needs a number/],
    ["moves={n -> (n - 1} 3", 19, /closing bracket/],
    ["moves={n - 1} 3", 10, /needs the arrow/],
    ["moves={n -> n - 1 if n} 3", 22, /needs a condition/],
    ["moves={a, b -> a} 3 3", 16, /count of numbers is 1 here, and 2/],
    ["moves={n -> n - a - b - c - d - e} 3", 33, /letter e is one too many/],
    ["moves={n -> n + 1 if n < 2; n -> 0 if n = 2} 0", 1, /return to a position: 0 → 1 → 2 → 0/],
    ["moves={n -> 2*n} 1", 1, /over the limit of 9007199254740991/],
    ["moves={n -> n + 1} 0", 1, /has no end, or is over the limit of 1000000 positions/],
    ["moves={n -> n - a*b*c} 1000", 1, /fewer letters/],
    ["edges={A -> B; B -> A} A", 8, /A → B → A/],
    ["edges={A -> B} C", 16, /no vertex 'C'/],
    ["chomp 2 3", 7, /longest first/],
  ]) {
    const { status, stdout, stderr } = attempt([text]);
    assert.deepEqual([status, stdout], [2, ""], text);
    assert.match(stderr, new RegExp(`:1:${column}: `), text);
    assert.match(stderr, cause);
  }
});

test("a lesson names a game, and its title and text stay text", () => {
  const lesson = (...lines) =>
    attempt(["build", "-", "-l", "en", "-f", "html"], { input: lines.join("\n"), cwd: folder({}) });
  const define =
    'define půl moves={n -> n - 1; n -> n / 2} --title "A <b> & {#1} + 5%" --text "Take *one*, or halve."';
  const page = lesson(
    "```marienbad",
    define,
    "půl 6 + nim 1",
    "play půl 7",
    "```",
    "So `{marienbad} půl 6 to 5`.",
  );
  assert.equal(page.stderr, "");
  assert.match(page.stdout, /A &lt;b&gt; &amp; \{#1\} \+ 5%/);
  assert.match(page.stdout, /Take \*one\*, or halve\./);
  assert.match(
    lesson("```marienbad", define, "```", "`{marienbad} půl 6 to 3`").stderr,
    /:4:1: false claim/,
  );
  assert.match(lesson("```marienbad", "půl 6", define, "```").stderr, /:2:1: /);
  assert.match(
    lesson("```marienbad", "define kayles moves={n -> n - 1}", "```").stderr,
    /already has a meaning/,
  );
});

test("each classic has a theory, whose example is of its game", () => {
  for (const topic of ["wythoff", "fibonacci", "moore", "mock-turtles", "ruler", "chomp"]) {
    const theory = json(`theory ${topic}`);
    assert.ok(theory.position.startsWith(topic));
    assert.match(told("theory", topic), /Theorem.*Proof\..*Remark\..*Example/);
    assert.match(attempt(["theory", topic, "kayles 3"]).stderr, /one position of its game/);
  }
  assert.equal(json("theory wythoff 3 5").winner, "second");
});
