// The other games, against a search of their game trees and against published answers.
import assert from "node:assert/strict";
import test from "node:test";
import { BOARD_MOVES, after, movesOf, optionsOf, valueOf, wins, winsBoard } from "./game-search.js";
import { attempt, countedSum, folder, json, refused, run, spaced, upTo } from "./support.js";

const TAKES = [
  "1-3",
  "1,3,4",
  "2,4,7",
  "3",
  "squares",
  "powers",
  "divisors",
  "proper-divisors",
  "at-most-half",
  "at-least-half",
].map((set) => `take=${set}`);
const GAMES = [
  ...TAKES,
  "octal=0.07",
  "octal=0.156",
  "octal=4.03",
  "kayles",
  "dawson",
  "lasker",
  "grundy",
];

const typed = (sum) => sum.map((part) => part.join(" ")).join(" + ");
const winner = (moverWins) => (moverWins ? "first" : "second");
const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
const told = (args, options) => spaced(attempt(`${args} -l en`, options).stdout);
function handout(lines, more = "") {
  const { items } = json(`--from -${more}`, { input: lines.join("\n") });
  assert.ok(lines.length);
  assert.equal(items.length, lines.length);
  return items;
}
const valuesOf = (sum) => sum.map((part) => valueOf([part]));
const withBit = (sum, value) =>
  upTo(sum.length).filter((heap) => Math.floor(valuesOf(sum)[heap - 1] / value) % 2);

function checkExchange(step, sum, rule) {
  const reached = after(sum, step.move.heap, step.move.leaves.length ? step.move.leaves : [0]);
  assert.deepEqual(
    step.heaps_after,
    reached.map(([, size]) => size),
  );
  assert.ok(wins(reached, rule));
  if (step.reply) assert.ok(!wins(after(reached, step.reply.heap, step.reply.leaves), rule));
  else assert.deepEqual(movesOf(reached), []);
}

const halvings = (size) => (size % 2 ? 0 : 1 + halvings(size / 2));
const atMostHalf = (size) => (size % 2 ? atMostHalf((size - 1) / 2) : size / 2);
// What the sentence of each formula says, for a heap that is not empty.
const FORMULAS = [
  [/its size modulo m \+ 1/, (size, game) => size % (Number(game.match(/\d+$/)) + 1)],
  [/halved exactly k times, its Grundy value is k \+ 1\./, (size) => halvings(size) + 1],
  [/halved exactly k times, its Grundy value is k\./, halvings],
  [/2k has Grundy value k, and a heap of 2k \+ 1 has the same value as a heap of k/, atMostHalf],
  [/number of binary digits of its size/, (size) => size.toString(2).length],
  [/except that 3 and 4, 7 and 8/, (size) => size + [-1, 0, 0, 1][size % 4]],
  [/Grundy value is its size\./, (size) => size],
];

function checkFormula({ game }) {
  const text = told(`values ${game}`);
  const [, formula] = FORMULAS.find(([pattern]) => pattern.test(text));
  for (const size of upTo(game === "lasker" ? 12 : 40))
    assert.equal(formula(size, game), valueOf([[game, size]]), game);
}
const checkedFormulas = new Set();

const STEP_CHECKS = {
  formula(step) {
    if (!checkedFormulas.has(step.game)) checkFormula(step);
    checkedFormulas.add(step.game);
  },
  label: (step, _, rule) => assert.equal(step.winner, winner(wins([[step.game, step.size]], rule))),
  mex({ game, size, value, option_values }) {
    const values = optionsOf(game, size).map((leaves) =>
      valueOf(leaves.map((part) => [game, part])),
    );
    assert.deepEqual(
      option_values,
      [...new Set(values)].sort((a, b) => a - b),
    );
    assert.equal(value, valueOf([[game, size]]));
  },
  period({ game, period, preperiod }, _, rule) {
    for (const size of period ? upTo(40).map((offset) => preperiod + offset - 1) : [])
      assert.equal(wins([[game, size]], rule), wins([[game, size + period]], rule));
  },
  heap_value(step, sum, rule) {
    const [game] = sum[step.heap - 1];
    assert.equal(step.winner, winner(wins([[game, step.like]], rule)));
    if (rule === "normal") assert.equal(step.value, valueOf([sum[step.heap - 1]]));
  },
  chart({ game, cells }, _, rule) {
    for (const cell of cells.slice(0, 12))
      assert.equal(cell.winner, winner(wins([[game, cell.numbers[0]]], rule)));
  },
  nim_sum: (step, sum) => assert.equal(step.value, valueOf(sum)),
  target(step, sum, rule) {
    const good = movesOf(sum).filter(
      ({ heap, leaves }) => heap === step.heap && !wins(after(sum, heap, leaves), rule),
    );
    assert.equal(step.moves, good.length);
    assert.equal(step.wanted, valueOf(sum.filter((_, index) => index + 1 !== step.heap)));
  },
  binary_expansion: ({ rows }, sum) =>
    assert.deepEqual(
      rows.map((row) => parseInt(row, 2)),
      valuesOf(sum),
    ),
  column_pairing({ columns }, sum) {
    for (const { value, pairs, unpaired } of columns)
      assert.deepEqual([...pairs.flat(), unpaired].filter(Boolean), withBit(sum, value));
  },
  highest_unpaired_bit({ value, heaps_with_bit }, sum) {
    assert.equal(Math.floor(valueOf(sum) / value), 1);
    assert.deepEqual(heaps_with_bit, withBit(sum, value));
  },
  search: (step, sum) => assert.equal(step.moves, movesOf(sum).length),
  option(step, sum, rule) {
    assert.equal(step.wins, !wins(after(sum, step.move.heap, step.move.leaves), rule));
    if (!step.wins) checkExchange(step, sum, rule);
  },
  node_label(step, sum, rule, { nodes }) {
    const { heaps, games, winner: label } = nodes[step.node - 1];
    const here = heaps.map((size, heap) => [games?.[heap] ?? sum[0][0], size]);
    assert.equal(label, winner(wins(here, rule)));
  },
  game_claim({ heaps_after }, sum) {
    const sizes = ({ heap, leaves }) =>
      after(sum, heap, leaves.length ? leaves : [0]).map(([, size]) => size);
    assert.ok(movesOf(sum).some((move) => `${sizes(move)}` === `${heaps_after}`));
  },
  opening_reply: checkExchange,
  losing_move: checkExchange,
  verdict: (step, sum, rule) => assert.equal(step.winner, winner(wins(sum, rule))),
};

function checkSum(document, sum, rule) {
  assert.deepEqual(
    [document.games, document.heaps],
    [0, 1].map((field) => sum.map((part) => part[field])),
  );
  assert.equal(document.winner, winner(wins(sum, rule)), typed(sum));
  assert.deepEqual(
    sorted(document.winning_moves),
    sorted(movesOf(sum).filter(({ heap, leaves }) => !wins(after(sum, heap, leaves), rule))),
    typed(sum),
  );
  assert.equal(document.nim_sum, rule === "normal" ? valueOf(sum) : undefined);
  assert.equal(document.steps.at(-1).kind, "verdict");
  for (const step of document.steps) {
    assert.ok(STEP_CHECKS[step.kind], `nothing checks a step of the kind ${step.kind}`);
    STEP_CHECKS[step.kind](step, sum, rule, document);
  }
}

test("winners, all winning moves and every step agree with the search, in each game and in mixed sums", () => {
  const sums = GAMES.flatMap((game, index) => [
    ...upTo(14).map((size) => [[game, size - 1]]),
    ...upTo(7).flatMap((a) =>
      upTo(a).map((b) => [
        [game, a],
        [game, b],
      ]),
    ),
    ...upTo(8).map((n) => [
      [game, n],
      [GAMES[(index + n) % GAMES.length], 1 + ((n * 5) % 7)],
      ["nim", n % 4],
    ]),
  ]);
  handout(sums.map(typed), " --misere").forEach((document, index) =>
    checkSum(document, sums[index], "misere"),
  );
  handout(sums.map(typed)).forEach((document, index) => checkSum(document, sums[index], "normal"));
  const heaps = TAKES.flatMap((game) => upTo(25).map((size) => [[game, size - 1]]));
  handout(heaps.map(typed), " --misere").forEach((document, index) =>
    checkSum(document, heaps[index], "misere"),
  );
});

test("so do the boards, where a winning move may make a heap grow", () => {
  const lists = upTo(4 ** 4).map((code) => [...code.toString(4)].map(Number));
  const rows = upTo(2 ** 7).map((code) =>
    (code + 1)
      .toString(2)
      .slice(1)
      .replace(/./g, (bit) => "TH"[bit]),
  );
  for (const [name, all] of Object.entries({ staircase: lists, nimble: lists, turtles: rows }))
    handout(all.map((board) => `${name} ${board}`)).forEach((document, index) => {
      const good = BOARD_MOVES[name](all[index]).filter((next) => !winsBoard(name, next));
      assert.deepEqual(
        sorted(document.winning_moves.map((move) => move.after)),
        sorted(good),
        `${name} ${all[index]}`,
      );
      assert.deepEqual(
        [document.winner, document.nim_sum],
        [winner(good.length), countedSum([0, ...document.heaps])],
      );
    });
  assert.match(
    told("staircase 2 1 3"),
    /It has to grow, and here it can: move 1 coin down from step 2/,
  );
  assert.match(told("nimble 2 2"), /the second player brings it back to zero/);
});

test("a graph has every position once, with the right moves and labels, under both rules", () => {
  for (const rule of ["normal", "misere"])
    for (const sum of [
      [
        ["nim", 2],
        ["nim", 2],
      ],
      [["kayles", 6]],
      [["grundy", 9]],
      [
        ["take=1,3,4", 9],
        ["lasker", 3],
      ],
      [["nim", 0]],
    ]) {
      const { nodes } = json(`graph ${typed(sum)}${rule === "misere" ? " --misere" : ""}`);
      const sumOf = (node) =>
        node.heaps.map((size, heap) => [node.games?.[heap] ?? sum[0][0], size]);
      const name = (parts) => `${parts.filter(([, size]) => size).sort()}`;
      assert.equal(name(sumOf(nodes[0])), name(sum));
      assert.equal(new Set(nodes.map((node) => name(sumOf(node)))).size, nodes.length);
      for (const node of nodes) {
        const here = sumOf(node);
        const reached = new Set(
          movesOf(here).map(({ heap, leaves }) => name(after(here, heap, leaves))),
        );
        assert.deepEqual(
          node.children.map((id) => name(sumOf(nodes[id - 1]))).sort(),
          [...reached].sort(),
        );
        assert.deepEqual([node.winner, node.nim_sum], [winner(wins(here, rule)), valueOf(here)]);
        assert.equal(
          rule === "normal" ? node.value : node.value > 0,
          rule === "normal" ? valueOf(here) : wins(here, rule),
        );
      }
    }
});

// The sequences are OEIS A002186, A002187 and A002188; the rest is from Ferguson's Game Theory, part I.
test("published values, periods and answers come out", () => {
  const values = (game, max) => json(`values ${game} --max ${max}`);
  const period = (game) => [values(game, 5).period, values(game, 5).preperiod];
  assert.equal(values("kayles", 23).values.join(""), "012314321426412714321467");
  assert.equal(values("dawson", 20).values.join(""), "011203110332240522330");
  assert.equal(values("grundy", 20).values.join(""), "000102102102132132430");
  assert.equal(values("take=at-least-half", 8).values.join(""), "012233334");
  assert.deepEqual(
    [
      "kayles",
      "dawson",
      "octal=0.156",
      "take=1,3,4",
      "take=2,4,7",
      "take=powers",
      "grundy",
      "take=squares",
      "octal=0.6",
    ].map(period),
    [
      [12, 71],
      [34, 52],
      [349, 3479],
      [7, 0],
      [3, 8],
      [3, 0],
      [null, null],
      [null, null],
      [null, null],
    ],
  );
  assert.equal(json("take=1,3,4 100").winner, "second");
  assert.equal(json("take=1-3 21 --misere").winner, "second");
  assert.deepEqual(
    json("take=1-3 9 + take=1-5 10 + take=1-7 14").winning_moves.at(-1).leaves,
    [13],
  );
  assert.deepEqual(json("lasker 2 5 7").winning_moves[0], {
    heap: 3,
    from: 7,
    take: 0,
    leaves: [1, 6],
  });
  assert.match(told("values grundy"), /We have found no period/);
  assert.match(
    told("values kayles"),
    /Guy–Smith.*2s \+ p \+ t − 1.*t = 2, s = 71 and p = 12.*71 to 155.*from size 71 on.*period 12/,
  );
  for (const game of ["nim", "take=1", "lasker", ...TAKES.slice(-4)]) checkFormula({ game });
});

test("a huge heap is answered by its period", () => {
  const huge = 2 ** 53 - 1;
  assert.deepEqual(json(`take=1-3 ${huge}`).winning_moves, [
    { heap: 1, from: huge, take: 3, leaves: [huge - 3] },
  ]);
  assert.deepEqual(json(`take=1,3,4 ${huge} 2014`).values, [
    valueOf([["take=1,3,4", huge % 7]]),
    3,
  ]);
  assert.match(
    told("take=1-3 2014"),
    /remainder 0 on division by 4.*add up to four.*2014 = 503 · 4 \+ 2/,
  );
});

test("the pattern of the P-positions is the one that a search finds", () => {
  for (const [game, pattern, isLost] of [
    ["divisors", /Only the empty heap is a P-position/, () => false],
    ["at-least-half", /Only the empty heap is a P-position/, () => false],
    ["proper-divisors", /P-positions are the odd sizes/, (size) => size % 2 === 1],
    ["at-most-half", /each one less than a power of two/, (size) => !/0/.test(size.toString(2))],
  ]) {
    assert.match(told(`take=${game} 30`), pattern);
    assert.doesNotMatch(told(`take=${game} 30 --misere`), pattern);
    for (const size of upTo(70))
      assert.equal(wins([[`take=${game}`, size]], "normal"), !isLost(size));
  }
});

test("making two moves add up to four wins, under both rules", () => {
  for (const [rule, option] of [
    ["normal", ""],
    ["misere", " --misere"],
  ]) {
    const remainder = Number(
      told(`take=1-3 30${option}`).match(/remainder (\d).*add up to four/)[1],
    );
    const total = 4;
    for (const size of upTo(6).map((times) => remainder + times * total))
      for (const take of upTo(3))
        assert.ok(total - take <= 3 && !wins([["take=1-3", size - total]], rule));
  }
});

test("check judges every move and winner, and says what is wrong", () => {
  for (const sum of [
    [
      ["kayles", 2],
      ["kayles", 5],
    ],
    [
      ["take=1,3,4", 6],
      ["lasker", 3],
    ],
  ])
    for (const { heap, leaves } of movesOf(sum)) {
      const next = after(sum, heap, leaves.length ? leaves : [0]);
      const document = json(`check ${typed(sum)} to ${typed(next)}`);
      assert.equal(document.holds, !wins(next));
      checkSum(document, sum, "normal");
    }
  const status = (claim) => attempt(`check ${claim}`).status;
  assert.deepEqual(
    [
      "kayles 1 11 to 1 3 7",
      "take=1-3 8 P",
      "take=1-3 8 N",
      "nimble 1 2 3 second",
      "turtles HHH first",
    ].map(status),
    [0, 0, 1, 0, 1],
  );
  assert.match(
    told("check take=1-3 9 to 4"),
    /it takes 5, and the numbers that may be taken are 1–3/,
  );
  assert.match(told("check grundy 4 to 2 2"), /the two parts must differ in size/);
  assert.match(told("check take=1-3 9 9 to 8 8"), /only one heap may change/);
  assert.match(
    told("check take=1-3 9 to 7"),
    /that move loses.*takes 3 stones.*leaves 4, a P-position/,
  );
  assert.match(told("check take=2 3 to 1 --misere"), /That was the last move/);
});

test("find gives the one number that fits", () => {
  assert.deepEqual(
    ["5 9 x", "38 xor x = 25", "x ⊕ 5 ⊕ 3 = 0b110", "(7,?,7)"].map(
      (puzzle) => json(`find ${puzzle}`).x,
    ),
    [12, 63, 0, 0],
  );
  assert.match(told("find 5 9 x"), /In the eights column the number of 1s so far is 1.*x = 12/);
  refused("find 5 9", /needs one x/);
  refused("find x x 3", /needs one x/);
  refused("find 1 1 x --misere", /only in normal play/);
});

test("a take game is played out, and played in the terminal", () => {
  for (const rule of ["normal", "misere"])
    for (const size of [0, 1, 9, 14]) {
      const game = json(`game take=2,3 ${size}${rule === "misere" ? " --misere" : ""}`);
      assert.equal(game.winner, winner(wins([["take=2,3", size]], rule)));
      assert.ok(game.moves.every(({ take }) => take === 2 || take === 3));
    }
  assert.match(
    told("game take=1-3 10 to 9"),
    /throws the win away.*take 2 stones.*second player wins/,
  );
  refused("game take=1-3 10 to 5", /move 1 is illegal/);
  assert.match(
    told("play take=1,3 5", { input: "1 2\nhint\nhint\n1 1\nwhy\n1 1\n" }),
    /must be 1 or 3.*move to a P.*winning move is to take 1.*opponent takes 3.*Working backwards.*You win/,
  );
});

test("games come from files as from the command line, and saved ones read back", () => {
  const cwd = folder({
    "a.txt": "Kayles\nA: kayles 1 11\ntake=1,3,4 100\nturtles THT\n1 2\n",
    "a.csv": 'name;position\nA;Kayles 1 11\n;"take=1,3,4 100"\n;turtles THT\n;1 2\n',
    "a.json": '[{"label": "A", "heaps": "kayles 1 11"}, "take=1,3,4 100", "turtles THT", [1, 2]]',
  });
  run("--from a.txt -o saved.json", { cwd });
  const expected = json("--from a.txt", { cwd });
  assert.deepEqual(
    expected.items.map(({ kind }) => kind),
    ["sum", "sum", "board", "explain"],
  );
  for (const name of ["a.csv", "a.json", "saved.json"])
    assert.deepEqual(json(`--from ${name}`, { cwd }), expected, name);
});

test("a wrong name, set or code is refused with the cause and the nearest spelling", () => {
  for (const [args, cause] of [
    ["kayls 3", /no game 'kayls'; did you mean kayles/],
    ["take=square 3", /did you mean take=squares/],
    ["take 3", /did you mean take=1-3/],
    ["nim 1 + dawsen 2", /did you mean dawson/],
    ["take=0-3 5", /at least one stone/],
    ["take=3-1 5", /backwards; write take=1-3/],
    ["take=1, 3 5", /without spaces/],
    ["octal=0.78 5", /digits 0 to 7/],
    ["octal=77 5", /write octal=0.77/],
    ["turtles THX", /:1:11: a coin is H or T/],
    ["kayles", /a heap is missing/],
    ["kayles 10001", /limit of 10000/],
    [`kayles ${upTo(31).join(" ")}`, /limit of 30/],
    ["graph kayles 100", /limit of 10000 positions/],
    ["game take=1 5000", /limit of 500 moves/],
    ["theory grundy --misere", /last move wins/],
    ["values nimble", /no table of values/],
    ["values kayles 5", /--max/],
  ])
    refused(args, cause);
});
