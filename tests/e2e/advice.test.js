// Follows each sentence of advice to the letter, against every opponent. The strategies below are
// what the sentences say, written out by someone who knows nothing else about Nim.
import assert from "node:assert/strict";
import test from "node:test";
import { countedSum, moverWins, run, spaced, upTo } from "./support.js";

const RULES = ["normal", "misere"];
const ORDINALS = ["first", "second", "third", "fourth"];
const positions = [
  ...upTo(4).flatMap((a) => upTo(a).flatMap((b) => [[a, b], ...upTo(b).map((c) => [c, a, b])])),
  [1],
  [3],
  [1, 1, 1, 1],
  [2, 2, 1, 1],
  [3, 2, 3, 2],
  [1, 3, 5, 7],
  [0, 2, 5],
];

const moved = (heaps, heap, to) => heaps.map((size, index) => (index === heap ? to : size));
const allMoves = (heaps) =>
  heaps.flatMap((size, heap) => upTo(size).map((to) => moved(heaps, heap, to - 1)));
const large = (heaps) => heaps.filter((size) => size > 1).length;

// A strategy gives every position that the advice allows us to move to.
function copy(heaps, before) {
  const heap = heaps.findIndex((size, index) => size !== before[index]);
  return heaps.flatMap((size, twin) =>
    size === before[heap] ? [moved(heaps, twin, heaps[heap])] : [],
  );
}
const restorePairing = (heaps) => allMoves(heaps).filter((after) => countedSum(after) === 0);
const leaveOddSingles = (heaps) =>
  allMoves(heaps).filter((after) => !large(after) && after.filter(Boolean).length % 2);
const untilEndgame = (strategy) => (heaps, before) =>
  large(heaps) >= 2 ? strategy(heaps, before) : leaveOddSingles(heaps);

// The opponent is to move.
function alwaysWins(heaps, rule, strategy, seen = new Set()) {
  if (!heaps.some(Boolean)) return rule === "normal";
  if (seen.has(`${heaps}`)) return true;
  seen.add(`${heaps}`);
  return allMoves(heaps).every((theirs) => {
    if (!theirs.some(Boolean)) return rule === "misere";
    const ours = strategy(theirs, heaps);
    return ours.length > 0 && ours.every((after) => alwaysWins(after, rule, strategy, seen));
  });
}

const MOVE = /take (?:all of|(\d+) stones? from) the (\w+)/i;
function afterTold(heaps, sentence) {
  const [, taken, name] = sentence.match(MOVE);
  const heap = name === "heap" ? 0 : ORDINALS.indexOf(name);
  return moved(heaps, heap, taken ? heaps[heap] - taken : 0);
}
const unmoved = (heaps) => heaps;
const withoutRest = (heaps, said) => moved(heaps, ORDINALS.indexOf(said[1]), 0);
const afterMove = (heaps, said) => afterTold(heaps, said[0]);
const named = (_, said) => said[1].split(", ").map(Number);
const STOP = "not to the very end. In misère play, copy only if at least two heaps.*?odd number";

// What a sentence says, where it leaves the opponent, and how it tells us to go on.
const ADVICE = [
  [/need only copy/, unmoved, copy],
  [`player’s moves, but ${STOP}`, unmoved, untilEndgame(copy)],
  [/Only the (\w+) heap is left over. To win/, withoutRest, copy],
  [`Only the (\\w+) heap is left over. Take.*?${STOP}`, withoutRest, untilEndgame(copy)],
  [/make them equal: [^.]*. After that, copy each/, afterMove, copy],
  [`make them equal: [^.]*. After that, copy the[^.]*${STOP}`, afterMove, untilEndgame(copy)],
  [/From \(([\d, ]+)\) we need not even calculate/, named, copy],
  [/From \(([\d, ]+)\), that just means copying/, named, untilEndgame(copy)],
  [/Our move leaves \(([\d, ]+)\).*and we restore it\./, named, restorePairing],
  [/Our move leaves \(([\d, ]+)\).*We restore it whenever/, named, untilEndgame(restorePairing)],
  [/Each move is met by one that restores/, unmoved, restorePairing],
  [/restore the pairing while at least two/, unmoved, untilEndgame(restorePairing)],
  [/the second takes any other/, unmoved, allMoves],
  [/We may take all of it, or all but one.*becomes \(([\d, ]+)\)\. ?$/, named, allMoves],
];

test("a student who follows a walkthrough's advice wins", () => {
  const followed = new Set();
  for (const rule of RULES)
    for (const heaps of positions)
      for (const detail of ["brief", "normal"]) {
        const text = spaced(
          run(`${heaps} -l en --detail ${detail}${rule === "misere" ? " --misere" : ""}`),
        );
        for (const [pattern, start, strategy] of ADVICE) {
          const said = text.match(pattern);
          if (!said) continue;
          followed.add(pattern);
          assert.ok(alwaysWins(start(heaps, said), rule, strategy), `${heaps} ${rule}: ${said[0]}`);
        }
        const answer = text.split("The first player wins.")[1];
        assert.equal(Boolean(answer), moverWins(heaps, rule));
        if (answer) assert.ok(!moverWins(afterTold(heaps, answer), rule), answer);
      }
  assert.deepEqual(
    ADVICE.filter(([pattern]) => !followed.has(pattern)),
    [],
  );
});

test("copying to the end would lose in misère play, and this test would notice", () => {
  assert.ok(!alwaysWins([2, 2], "misere", copy));
  assert.ok(!alwaysWins([1, 2, 3], "misere", restorePairing));
});

test("the terminal's hints are true, whoever starts", () => {
  for (const rule of RULES)
    for (const heaps of positions.filter((some) => large(some) && some.length > 1)) {
      const hints = (more, input) =>
        spaced(run(`play ${heaps} -l en${more}${rule === "misere" ? " --misere" : ""}`, { input }));
      const first = hints("", "hint\nhint\n");
      assert.equal(/let the opponent start/.test(first), !moverWins(heaps, rule));
      if (moverWins(heaps, rule))
        assert.ok(!moverWins(afterTold(heaps, first.split("A winning move")[1]), rule));
      const second = hints(" --second", "hint\n");
      assert.doesNotMatch(second, /let the opponent start/);
      assert.equal(/start yourself/.test(second), moverWins(heaps, rule));
    }
  assert.match(spaced(run("play 3 4 5 -l en", { input: "3 1\nhint\n" })), /Take your moves back/);
  assert.doesNotMatch(spaced(run("play 1 2 3 -l en", { input: "3 1\nhint\n" })), /moves back/);
});
