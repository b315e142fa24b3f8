// Every verb on heaps that split, on boards and on mixed sums, against a search by the rules alone.
import assert from "node:assert/strict";
import test from "node:test";
import { optionsIn, partsAfter, partsOf, wins, winsParts } from "./game-search.js";
import { engineOf, textOf } from "./module.js";
import { attempt, folder, json, needs, read, refused, run, spaced, upTo } from "./support.js";

needs("wasm-ld");

const POSITIONS = [
  "kayles 7",
  "grundy 9 + lasker 3",
  "staircase 1 2 2",
  "nimble 1 3 4",
  "turtles THHTH",
  "nimble 2 3 + dawson 5",
  "turtles HTH + take=1-3 5 + staircase 0 2",
];
const RULES = { normal: "", misere: " --misere" };
const eachRule = (action) => Object.entries(RULES).map(([rule, option]) => action(rule, option));
const typed = (parts) =>
  parts.map(([name, state]) => `${name} ${[state].flat().join(" ")}`).join(" + ");
const sorted = (sums) => sums.map(typed).sort();
const winningOptions = (parts, rule) => optionsIn(parts).filter((next) => !winsParts(next, rule));
const told = (args, options) => spaced(attempt(`${args} -l en`, options).stdout);

function assertSolved(document, parts, rule) {
  assert.equal(document.winner === "first", winsParts(parts, rule), typed(parts));
  assert.deepEqual(
    sorted(document.winning_moves.map((move) => partsAfter(parts, move))),
    sorted(winningOptions(parts, rule)),
  );
}

test("explain, check, game and graph agree with the search under both rules", () => {
  eachRule((rule, option) => {
    for (const position of POSITIONS) {
      const parts = partsOf(position);
      assertSolved(json(position + option), parts, rule);
      for (const next of optionsIn(parts)) {
        const { status } = attempt(`check ${position} to ${typed(next)}${option}`);
        assert.equal(status, Number(winsParts(next, rule)), `${position} to ${typed(next)}`);
      }
      const game = json(`game ${position}${option}`);
      let here = parts;
      for (const move of game.moves) {
        assert.ok(sorted(optionsIn(here)).includes(typed(partsAfter(here, move))));
        here = partsAfter(here, move);
      }
      assert.deepEqual([optionsIn(here), game.winner === "first"], [[], winsParts(parts, rule)]);
      const { nodes } = json(`graph ${position}${option}`);
      assert.equal(nodes[0].winner, game.winner);
      for (const node of nodes.filter((one) => one.position))
        assert.equal(node.winner === "first", winsParts(partsOf(node.position), rule));
    }
  });
});

test("a board in a sum gets its value from the heaps in it, and the saved JSON is read again", () => {
  const position = "staircase 2 1 3 + nim 3 + turtles THH";
  const { steps, values } = json(position);
  assert.deepEqual(values, [1, 3, 1]);
  assert.deepEqual(
    steps
      .filter(({ kind }) => kind === "board_value")
      .map(({ heap, heaps, value }) => [heap, heaps, value]),
    [
      [1, [2, 3], 1],
      [3, [2, 3], 1],
    ],
  );
  for (const args of [position, "nimble 1 3 --misere", "kayles 9 --misere"])
    assert.deepEqual(
      json("--from -", { input: run(`${args} -f json`) }).items[0].winning_moves,
      json(args).winning_moves,
    );
});

test("after 'to' the names may be left out, and a change that is no move is named", () => {
  assert.match(told("check kayles 3 + dawson 4 to 1 1 4"), /The claim is true/);
  assert.match(told("check nimble 1 3 to 1 1"), /The claim is true/);
  assert.match(told("check nimble 3 2 1 to 1 1 3"), /move a coin from square 2 to square 1/);
  assert.match(told("check staircase 1 1 + turtles TH to ([1,1],HT)"), /The claim is true/);
  assert.match(told("check staircase 2 1 3 to 2 0 3"), /the coins that leave step 2 must go/);
  assert.match(told("check turtles TH to TH"), /nothing has changed/);
  for (const claim of ["nimble 2 to kayles 1", "kayles 5 to nim 2 2", "kayles 5 to dawson 2 2"])
    assert.match(told(`check ${claim}`), /claim is false.*belongs to another game/);
  assert.deepEqual(json("graph nimble 1 1").nodes[0].children, [2]);
  refused("check kayles 3 + dawson 4 to 1", /name their games again/);
  refused("game turtles TH to HH", /move 1 is illegal: coin 1 is the rightmost/);
});

// The P-positions of misère Kayles are from Sibert and Conway, "Mathematical Kayles" (1992).
test("misère play says why values do not serve, and has its row of P and N", () => {
  assert.match(
    told("kayles 9 --misere"),
    /Grundy values tell the winner only when the last move wins/,
  );
  assert.match(told("values kayles --misere --max 30"), /P-positions are 1, 4, 9, 12 and 20\./);
  for (const game of ["dawson", "grundy", "take=1,3,4", "take=squares", "nim"])
    assert.deepEqual(
      json(`values ${game} --misere --max 14`).winners,
      [0, ...upTo(14)].map((size) => (wins([[game, size]], "misere") ? "first" : "second")),
    );
  refused(
    "take=1-3 9007199254740991 + nim 3 --misere",
    /only a search.* limit of 1000000 positions/,
  );
});

test("sheets and their keys are right for every kind of game, and differ between groups", () => {
  eachRule((rule, option) => {
    for (const games of [
      "kayles",
      "grundy",
      "staircase",
      "nimble",
      "turtles",
      "take=1-3 + nimble",
    ]) {
      const cwd = folder();
      const args = `exercises ${games}${option} --ask moves,count,mistake --count 3 --variants 2 --seed 5`;
      run(`${args} -o sheet.json --key key.json`, { cwd });
      assert.doesNotMatch(read(cwd, "sheet.json"), /winn/);
      const { variants } = JSON.parse(read(cwd, "key.json"));
      assert.notDeepEqual(variants[0].exercises, variants[1].exercises);
      for (const task of variants.flatMap(({ exercises }) => exercises)) {
        const parts = task.position
          ? partsOf(task.position)
          : task.games.map((name, heap) => [name, task.heaps[heap]]);
        assertSolved(task, parts, rule);
        if (task.ask === "count") assert.equal(task.count, winningOptions(parts, rule).length);
        if (task.ask === "mistake") assert.ok(winsParts(partsAfter(parts, task.move), rule));
      }
    }
  });
  assert.match(told("exercises staircase --seed 1"), /the coins on each step, from the lowest up/);
  assert.match(
    told("exercises kayles 5 5 2 --ask count"),
    /leave the same parts of the same row count as one/,
  );
  refused("exercises turtles --max 3", /no --max/);
  refused("exercises kayles + nim --heaps 3", /names settle how many heaps/);
  refused("exercises kayles --misere --ask sum", /normal play/);
  refused("exercises turtles --mix trap", /only heaps of one game/);
});

test("in Moodle just the winning moves are marked right", () => {
  for (const position of POSITIONS) {
    const xml = run(`exercises ${position} -f moodle -l en`);
    const choices = xml
      .match(/MULTICHOICE:[^}]*/g)
      .at(-1)
      .slice("MULTICHOICE:".length)
      .split("~");
    const parts = partsOf(position);
    assert.equal(new Set(choices).size, optionsIn(parts).length + 1);
    assert.equal(choices[0].startsWith("="), !winsParts(parts));
    assert.equal(
      choices.slice(1).filter((choice) => choice.startsWith("=")).length,
      winningOptions(parts, "normal").length,
    );
  }
});

test("in the terminal a move is the position after it", () => {
  const game = told("play kayles 5", { input: "9\nfoo\n2 2\nhint\nhint\n0 0\n" });
  assert.match(game, /such as \(4\).*added to the table.*‘foo’ is not a number.*You win!/s);
  assert.match(told("play turtles TH", { input: "tt\n" }), /You win!/);
  assert.match(told("play take=1-3 3", { input: "to 0\n" }), /You win!/);
});

const picksIn = (heaps) =>
  [...heaps.matchAll(/data-picks="([^"]*)"/g)]
    .flatMap(([, picks]) => JSON.parse(textOf(picks)))
    .map(([, heap, place, after]) => ({ heap: `${heap}`, text: `${place}`, after }));

test("on a page every move can be pointed at, and the hints win", async () => {
  for (const [rule, option] of Object.entries(RULES))
    for (const position of POSITIONS) {
      const parts = partsOf(position);
      const ask = engineOf(`play ${position}${option} -l en`);
      const picks = picksIn((await ask({ action: "start" })).heaps);
      assert.equal(new Set(picks.map(({ after }) => after)).size, optionsIn(parts).length);
      let reply = await ask({ action: "start", second: winsParts(parts, rule) ? "" : "yes" });
      while (!/You win/.test(reply.status)) {
        await ask({ action: "hint" });
        const [, hinted] = / is to (.*)\.$/.exec(textOf((await ask({ action: "hint" })).status));
        for (const { heap, text } of picksIn(reply.heaps)) {
          reply = await ask({ action: "pick", heap, text });
          if (textOf(reply.status).includes(`: ${hinted}.`)) break;
          reply = await ask({ action: "undo" });
        }
        assert.ok(textOf(reply.status).includes(`: ${hinted}.`), position);
      }
    }
});

test("practice accepts just the winning moves", async () => {
  for (const [rule, option] of Object.entries(RULES))
    for (const games of ["dawson", "staircase", "turtles + kayles"]) {
      const { exercises } = json(`exercises ${games}${option} --seed s --count 2`).variants[0];
      const ask = engineOf(`practice ${games}${option} --seed s --count 2 -l en`);
      for (const [index, task] of exercises.entries()) {
        const parts = task.position
          ? partsOf(task.position)
          : task.heaps.map((size) => [games, size]);
        const { heaps } = await ask({ action: index ? "next" : "open" });
        const gradeOf = async (text) => (await ask({ action: "answer", text })).grade;
        for (const next of optionsIn(parts))
          assert.equal(await gradeOf(typed(next)), winsParts(next, rule) ? "wrong" : "right");
        for (const { after } of picksIn(heaps)) assert.notEqual(await gradeOf(after), "unread");
        assert.equal(
          (await ask({ action: "none" })).grade,
          winsParts(parts, rule) ? "wrong" : "right",
        );
        assert.match((await ask({ action: "hint" })).status, /Hint/);
        assert.match((await ask({ action: "solution" })).solution, /<h2/);
      }
    }
});
