// Exercises of take games, against a search that knows neither mex nor XOR.
import assert from "node:assert/strict";
import test from "node:test";
import { folder, json, needs, read, refused, root, run, spaced, upTo } from "./support.js";

needs("npm:ajv");
const { default: Ajv } = await import("ajv/dist/2020.js");
const validate = new Ajv().compile(JSON.parse(read(root, "templates/schema.json")));

const ALLOWS = {
  nim: () => true,
  "take=1-3": (take) => take <= 3,
  "take=2,5": (take) => take === 2 || take === 5,
  "take=squares": (take) => Number.isInteger(Math.sqrt(take)),
  "take=at-most-half": (take, size) => 2 * take <= size,
};
const movesOf = ({ games, heaps }) =>
  heaps.flatMap((from, i) =>
    upTo(from)
      .filter((take) => ALLOWS[games[i]](take, from))
      .map((take) => ({ heap: i + 1, from, take, leaves: take < from ? [from - take] : [] })),
  );
const after = (task, { heap, take }) => ({
  ...task,
  heaps: task.heaps.map((size, i) => (i + 1 === heap ? size - take : size)),
});
const winningMoves = (task) => movesOf(task).filter((move) => !moverWins(after(task, move)));
const known = new Map();
function moverWins({ games, heaps, rule }) {
  const key = `${rule} ${games} ${heaps}`;
  if (!known.has(key)) {
    const task = { games, heaps, rule };
    const moves = movesOf(task);
    known.set(
      key,
      moves.length ? moves.some((move) => !moverWins(after(task, move))) : rule === "misere",
    );
  }
  return known.get(key);
}

const tasksOf = (document) => document.variants.flatMap((variant) => variant.exercises);

test("every answer agrees with the search, and is in the key alone", () => {
  for (const game of Object.keys(ALLOWS).slice(1)) {
    for (const options of [
      "--max 14 --ask moves,sum,count,mistake",
      "--misere --ask moves,mistake",
    ]) {
      const cwd = folder();
      run(`exercises ${game} ${options} --variants 6 --seed s -o s.json --key k.json`, { cwd });
      const key = JSON.parse(read(cwd, "k.json"));
      assert.ok(validate(key), JSON.stringify(validate.errors));
      assert.doesNotMatch(read(cwd, "s.json"), /winn|values|nim_sum|answers|"count":|seed/);
      assert.equal(tasksOf(key).length, 48);
      for (const task of tasksOf(key)) {
        assert.deepEqual(task.winning_moves, winningMoves(task));
        assert.equal(task.winner === "first", moverWins(task));
        assert.equal(task.type === "zero", !moverWins(task));
        if (task.ask === "count") assert.equal(task.count, winningMoves(task).length);
        if (task.ask === "sum") {
          const balanced = { games: [...task.games, "nim"], heaps: [...task.heaps, task.nim_sum] };
          assert.ok(task.heaps.length > 1 && !moverWins({ ...balanced, rule: "normal" }));
        }
        if (task.ask !== "mistake") continue;
        assert.ok(ALLOWS[game](task.move.take, task.move.from));
        assert.ok(moverWins(after(task, task.move)));
        assert.deepEqual(task.answers, winningMoves(after(task, task.move)));
      }
    }
  }
});

test("Moodle offers only legal moves, and marks those that win", () => {
  for (const [game, options] of [
    ["take=2,5", "--max 12"],
    ["take=at-most-half", "--heaps 1 --max 300"],
  ]) {
    const bank = run(`exercises ${game} ${options} --count 20 --seed s -l en -f moodle`);
    const questions = bank.match(/<questiontext.*?<\/questiontext>/gs);
    assert.equal(questions.length, 20);
    for (const text of questions) {
      const heaps = /\(([\d, ]+)\)/.exec(text)[1].split(",").map(Number);
      const task = { heaps, games: heaps.map(() => game), rule: "normal" };
      const choices = [
        ...text.matchAll(/~(=|%0%)[^~}]*?(first|second|third)? heap \(leaving (\d+)/g),
      ];
      for (const [, mark, ordinal, left] of choices) {
        const heap = Math.max(1, ["first", "second", "third"].indexOf(ordinal) + 1);
        const take = heaps[heap - 1] - left;
        assert.ok(ALLOWS[game](take, heaps[heap - 1]));
        assert.equal(mark === "=", !moverWins(after(task, { heap, take })));
      }
      assert.ok(choices.length);
      assert.equal(
        choices.some(([, mark]) => mark === "="),
        moverWins(task),
      );
      assert.equal(text.includes("=no winning move"), !moverWins(task));
    }
  }
});

test("each task of a file of several games has its rules", () => {
  const input = "take=2,5 9\n3 4\ntake=1-3 9 + nim 4\n";
  const [head, ...tasks] = spaced(run("exercises --from - -l en", { input })).split(/Exercise \d/);
  assert.doesNotMatch(head, /Nim/);
  assert.deepEqual(
    tasks.map((task) => [
      /2 or 5 stones/.test(task),
      /1 to 3 stones/.test(task),
      /wins|loses/.test(task),
    ]),
    [
      [true, false, true],
      [false, false, true],
      [false, true, true],
    ],
  );
  assert.deepEqual(tasksOf(json("exercises take=1-3 10 --misere")), [
    { ask: "moves", rule: "misere", heaps: [10], games: ["take=1-3"] },
  ]);
});

test("an exam that returns to Nim says so", () => {
  const cwd = folder({
    "e.md": "~~~marienbad\nexercises 3 4\nexercises take=2,5 9\nexercises 5 6\n~~~\n",
  });
  assert.deepEqual(
    spaced(run("build e.md --variants 1 -l en", { cwd })).match(
      /Nim\.|one or more stones|2 or 5 stones/g,
    ),
    ["Nim.", "one or more stones", "2 or 5 stones", "Nim."],
  );
});

test("what a game does not allow is refused with the reason", () => {
  refused("exercises take=1-3 4 5 --misere --ask sum", /needs normal play/);
  refused("exercises take=1-3 --ask find", /is for Nim/);
  refused("exercises take=1-3 7 --ask sum", /two heaps/);
  refused("exercises take=squares --max 10001", /over the limit of 10000/);
});

test("no gap for Moodle has a single choice", () => {
  const gaps = run("exercises take=2 1 -f moodle").match(/MULTICHOICE:[^}]*/g);
  assert.deepEqual(
    gaps.map((gap) => gap.split("~").length),
    [2],
  );
});
