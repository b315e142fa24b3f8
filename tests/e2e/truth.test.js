// Sentences that once misled, each for its kind.
import assert from "node:assert/strict";
import test from "node:test";
import { KINDS, attempt, json, refused, run, spaced } from "./support.js";

const czech = (args) => spaced(attempt(args).stdout);
const told = (args) => czech(`${args} -l en`);

test("a slip names the nim-sum that it means", () => {
  assert.match(told("check 4 2 4 to 2 2 4"), /starting position is 2\. We need a heap/);
  assert.match(told("check 3 4 5 to 3 4 7"), /It starts at 2/);
});

test("an illegal move is refused for its own fault", () => {
  assert.match(told("check kayles 5 to 1 1 1"), /breaks a row into so many parts/);
  assert.match(told("check kayles 5 5 to 4 4"), /only one row may change/);
});

test("in misère play only the advice stops, and x is found for the right reason", () => {
  assert.match(told("2 2 --misere"), /makes that move only while/);
  const key = spaced(run("exercises 1 2 x --misere -l en --seed 1 -o /dev/null --key -"));
  assert.match(key, /Whatever x is, some heap has more than one stone.*x = 3/);
});

test("another game's walkthrough speaks of its own things", () => {
  assert.doesNotMatch(told("staircase 2 1 3 1"), /stones|do not matter/);
  for (const detail of ["normal", "full"]) {
    const page = run(`kayles 1 11 -l en --detail ${detail} -f html --fragment`);
    assert.doesNotMatch(page, /heap sizes|stones|bundle|Lines join/);
  }
  assert.doesNotMatch(run("1 2 4 -l en -f html --fragment"), /Lines join/);
});

test("every number of a mex has its move in the table", () => {
  for (const args of ["kayles 1 11", "dawson 30", "grundy 40", "kayles 100 --detail full"]) {
    const page = run(`${args} -l en -f markdown`);
    const rows = [...page.matchAll(/^\|[^|]*\|([^|]*)\| mex\\\{(.*?)\\\}/gm)];
    assert.ok(rows.length > 3);
    for (const [, values, set] of rows)
      assert.deepEqual(new Set(values.match(/\d+(?=;|\s*$)/g)), new Set(set.match(/\d+/g)), args);
  }
});

test("a plus is never a split heap, nor the border of two games", () => {
  for (const args of ["graph take=2 3 + kayles 3", "kayles 8", "lasker 2 5 7", "kayles 9 --misere"])
    assert.doesNotMatch(told(args), /\d \+ \d/, args);
});

test("a theory's example uses what the theory gives, and nothing else", () => {
  for (const example of ["take=1,3,4 10", "staircase 2 1", "1 2"])
    assert.match(told(`theory grundy ${example}`), /Example.*Grundy value/);
  for (const example of ["1 2", "kayles 4", "9 12 5"])
    assert.doesNotMatch(told(`theory positions ${example}`), /Grundy|nim-sum|mex/);
  for (const topic of ["positions", "grundy"])
    assert.match(told(`theory ${topic}`), /finitely many moves/);
});

test("a pattern is told in place of tables, and a check speaks of the moves that were stated", () => {
  assert.doesNotMatch(told("values lasker"), /no period/);
  assert.doesNotMatch(told("take=1-3 9 + take=1-5 10"), /mex ∅/);
  assert.match(told("13 12 8"), /Our move leaves \(4, 12, 8\).*The other possible moves/);
  assert.doesNotMatch(told("13 12 8"), /again/i);
});

test("a nim-sum ends on its result", () => {
  assert.match(told("27 xor 17"), /The result is 10: 27 ⊕ 17 = 10\. $/);
  assert.equal(json("27 xor 17").winning_moves.length, 1);
});

test("only what is near is suggested", () => {
  refused("octal=4 10", /write octal=4\.0/);
  refused("octal=077 10", /write octal=0\.77/);
  refused("schody 2 1", /the games are .*staircase/);
  refused("grahp 2 2", /did you mean graph/);
});

test("no sentence is empty, wrong in number, or spelt two ways", () => {
  assert.doesNotMatch(told("1 1 1"), /becomes \(1, 1, 1\)₂/);
  assert.equal(
    told("1 3 5 7")
      .split("The answer")[1]
      .match(/player/g).length,
    1,
  );
  assert.match(czech("values octal=0.1"), /Stále se opakuje číslo 0/);
  assert.match(told("values octal=0.1"), /The value that repeats is 0/);
  assert.doesNotMatch(attempt("1000000 2000000 5").stdout, /\d\u00a0\d{3}(?!\d)/);
  for (const args of KINDS)
    assert.doesNotMatch(czech(args), /(?<!Grundyov[oa] )čísl[oa] (\S+ )?hromádky/, args);
});

test("a page opens with its picture, and no table is ahead of the text", () => {
  for (const args of [
    "1 5 7",
    "take=1,3,4 10",
    "kayles 1 11",
    "nimble 1 3 + nim 2",
    "game 3 4",
    "graph 2 2",
    "check 1 2 to 1 1",
    "3 3 2 --detail brief",
  ])
    assert.match(run(`${args} -f html --fragment`), /<\/h2>\s*<div [^>]*>\s*<figure/, args);
  const [before] = run("1 5 7 -l en -f html --fragment").split("without carrying");
  assert.match(before, /<table/);
  assert.doesNotMatch(before, /nim-total|<mark|nim-unpaired"|ink-leading|>nim-sum</);
});
