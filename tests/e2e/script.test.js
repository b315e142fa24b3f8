// The page's script is a second engine; it must play exactly as the program does.
import assert from "node:assert/strict";
import test from "node:test";
import vm from "node:vm";
import {
  attempt,
  countedSum,
  folder,
  json,
  moverWins,
  read,
  root,
  searchedMoves,
  upTo,
} from "./support.js";

const script = {};
vm.runInNewContext(read(root, "templates/play.js"), script);

const small = upTo(4).flatMap((count) =>
  upTo(8 ** count).map((code) =>
    upTo(count).map((place) => Math.floor(code / 8 ** (place - 1)) % 8),
  ),
);
const large = upTo(300).map((n) =>
  upTo(2 + (n % 4)).map((place) =>
    Number(BigInt(n * 31 + place) ** 19n % 2n ** BigInt(33 + (n % 21))),
  ),
);
const plain = ({ heap, from, to }) => ({
  heap: heap + 1,
  from: Number(from),
  to: Number(to),
  take: Number(from - to),
});

for (const misere of [false, true]) {
  const rule = misere ? " --misere" : "";

  test(`the same winning moves${rule}`, () => {
    const { items } = json(`--from - --detail brief${rule}`, {
      input: JSON.stringify([...small, ...large]),
    });
    assert.equal(items.length, 4980);
    for (const { heaps, winning_moves } of items)
      assert.deepEqual(script.winningMoves(heaps.map(BigInt), misere).map(plain), winning_moves);
  });

  test(`the same whole games${rule}`, () => {
    const cwd = folder({
      "l.md": `\`\`\`marienbad\n${[...small, ...large].map((heaps) => `game ${heaps.join(" ")}\n`).join("")}\`\`\`\n`,
    });
    const { items } = json(`build l.md --detail brief${rule}`, { cwd });
    assert.equal(items.length, 4980);
    for (const game of items) {
      const heaps = game.heaps.map(BigInt);
      let move;
      for (const { heap, from, to, take } of game.moves) {
        move = script.bestMove(heaps, misere, move);
        assert.deepEqual(plain(move), { heap, from, to, take });
        heaps[move.heap] = move.to;
      }
    }
  });
}

test("a typed position is read as the program reads it, or refused", () => {
  for (const text of ["1 5 7", " (1, 5, 7) ", "1;5;7", "1-5-7", "[1,5,7]", "(1,101,111)2"])
    assert.equal(String(script.readHeaps(text)), "1,5,7", text);
  for (const text of ["", "1,,5", "-1", "2.5", "011", "9007199254740992", "1 ".repeat(31)])
    assert.equal(script.readHeaps(text), undefined, text);

  const separators = [" ", ",", ", ", " ,", ";", "-", " - ", " -", "\u00a0", "^"];
  const lists = separators.flatMap((one) => separators.map((other) => `1${one}10${other}101`));
  const wrapped = ["1,01", "1 2", "7"].flatMap((list) =>
    ["(#)", "(#]", "(#)2", "[#]₂", "(#)10", "(#) 2", "#)", "#,"].map((form) =>
      form.replace("#", list),
    ),
  );
  const accepted = [...lists, ...wrapped].filter((text) => script.readHeaps(text));
  assert.ok(accepted.length >= 10);
  for (const text of accepted) {
    const { stdout, stderr } = attempt(["play", text, "-f", "json"]);
    assert.equal(stderr, "", text);
    assert.equal(String(script.readHeaps(text)), String(JSON.parse(stdout).heaps), text);
  }
});

const starts = small.filter((heaps) => heaps.length < 4 || Math.max(...heaps) < 4);
const movesOf = (heaps) =>
  heaps.flatMap((from, heap) => upTo(from).map((take) => ({ heap, from, to: from - take })));
const after = (heaps, { heap, to }) =>
  heaps.map((size, other) => (other === heap ? Number(to) : size));
const turnOf = (heaps, { heap, from, to }) => ({
  before: heaps.map(BigInt),
  move: { heap, from: BigInt(from), to: BigInt(to) },
});
const isSingles = (heaps) => heaps.every((heap) => heap <= 1);
const isOddSingles = (heaps) => isSingles(heaps) && heaps.filter(Boolean).length % 2 === 1;

for (const rule of ["normal", "misere"]) {
  const misere = rule === "misere";
  const hint = (heaps, again, turns = [], second = false) =>
    script.hintFor({ heaps: heaps.map(BigInt), turns, misere, second }, again);
  const won = starts.filter((heaps) => heaps.some(Boolean) && moverWins(heaps, rule));

  // Every move that a student who obeys the hint might make.
  const obedient = {
    "play.hint.move": (heaps, { move }) => [move],
    "play.hint.endgame": (heaps) =>
      movesOf(heaps).filter((move) => isOddSingles(after(heaps, move))),
    "play.hint.column": (heaps, { slots }) => {
      const [sum, column] = [Number(slots.sum), Number(slots.column)];
      assert.ok(sum === countedSum(heaps) && column <= sum && sum < 2 * column);
      return heaps.flatMap((from, heap) =>
        Math.floor(from / column) % 2 ? [{ heap, to: countedSum([from, sum]) }] : [],
      );
    },
  };

  test(`following the hints beats every opponent (${rule})`, () => {
    const seen = new Set();
    const kinds = new Set();
    function follow(heaps) {
      if (!heaps.some(Boolean)) return assert.ok(misere, "the opponent took the last stone");
      if (seen.has(String(heaps))) return;
      seen.add(String(heaps));
      for (const advice of [hint(heaps, false), hint(heaps, true)]) {
        const moves = obedient[advice.key](heaps, advice);
        kinds.add(advice.key);
        assert.ok(moves.length, `${advice.key} in ${heaps}`);
        for (const move of moves) {
          const left = after(heaps, move);
          assert.ok(
            move.to < heaps[move.heap] && !moverWins(left, rule),
            `${advice.key} in ${heaps}`,
          );
          for (const reply of movesOf(left)) follow(after(left, reply));
        }
      }
    }
    won.forEach(follow);
    assert.equal(kinds.size, misere ? 3 : 2);
  });

  test(`the hint in a lost position leads to a won one (${rule})`, () => {
    const kinds = new Set();
    const seen = new Set();
    function explore(start, second, heaps, turns) {
      const earlier = turns.some(({ before }) => moverWins(before.map(Number), rule));
      const state = String([start, second, heaps, earlier]);
      if (seen.has(state)) return;
      seen.add(state);
      if (!moverWins(heaps, rule)) {
        const { key } = hint(heaps, false, turns, second);
        const helps = {
          "play.hint.undo": earlier,
          "play.hint.none": !second && !moverWins(start, rule),
          "play.hint.start": second && moverWins(start, rule),
        };
        kinds.add(key);
        assert.ok(helps[key], `${key} in ${state}`);
      }
      for (const move of movesOf(heaps))
        reply(start, second, after(heaps, move), [...turns, turnOf(heaps, move)]);
    }
    function reply(start, second, heaps, turns) {
      if (!heaps.some(Boolean)) return;
      const move = script.bestMove(heaps.map(BigInt), misere, turns.at(-1)?.move);
      explore(start, second, after(heaps, move), turns);
    }
    for (const start of starts.filter((heaps) => heaps.some(Boolean) && Math.max(...heaps) < 5)) {
      explore(start, false, start, []);
      reply(start, true, start, []);
    }
    assert.equal(kinds.size, 3);
  });

  test(`every verdict on a move is true, and its better move wins (${rule})`, () => {
    const kinds = new Set();
    for (const heaps of won) {
      const right = searchedMoves(heaps, rule).map(({ heap, to }) =>
        after(heaps, { heap: heap - 1, to }),
      );
      for (const move of movesOf(heaps)) {
        const { key, sum, better } = script.verdictOn(turnOf(heaps, move), misere);
        const left = after(heaps, move);
        const claims = {
          "board.right": true,
          "board.mistake":
            sum > 0 && Number(sum) === countedSum(left) && right.every((to) => !countedSum(to)),
          "board.mistake_endgame":
            right.every(isOddSingles) && isSingles(left) && !isOddSingles(left),
          "board.mistake_large_heap":
            right.every(isOddSingles) &&
            !isSingles(left) &&
            movesOf(left).some((reply) => isOddSingles(after(left, reply))),
        };
        kinds.add(key);
        assert.ok(claims[key], `${key} of ${heaps} to ${left}`);
        assert.equal(key === "board.right", !moverWins(left, rule));
        assert.ok(!moverWins(after(heaps, better), rule));
      }
    }
    assert.equal(kinds.size, misere ? 4 : 2);
  });
}
