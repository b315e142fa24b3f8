// Groups get the same work and different answers, in every game.
import assert from "node:assert/strict";
import test from "node:test";
import { countedSum, folder, json, read, run, upTo } from "./support.js";

const GAMES = json("games").games.map(({ name }) => name);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const numbersOf = ({ position, heaps }) =>
  position
    ?.replace(/^hackenbush.*/, (picture) => picture.replace(/\w+-\w+/g, "1").replace(/[^1,]/g, ""))
    .replace(/^(.* times )?[a-z]+(=\{.*\}|\S*)/, "")
    .match(/\d+|[A-Z]/g)
    .map((word) => Number(word) || Number(word === "H")) ?? heaps;

// For each task of the paper, what each group has there.
function places(lines, seed, groups = 4) {
  const block = lines.map((line) => `${line} --points 1`).join("\n");
  const cwd = folder({ "exam.md": `\`\`\`marienbad\n${block}\n\`\`\`\n` });
  run(`build exam.md --variants ${groups} --seed ${seed} -o a.txt --key key.json`, { cwd });
  return JSON.parse(read(cwd, "key.json")).items.flatMap(({ variants }) =>
    variants[0].exercises.map((_, place) => variants.map(({ exercises }) => exercises[place])),
  );
}

const answerOf = (task) =>
  ({ sum: task.nim_sum, count: task.count, find: task.x, values: `${task.values}` })[task.ask] ??
  JSON.stringify(task.winning_moves.map((move) => [task.position, move]));

function assertFair(tasks, where, { hasSizes = true } = {}) {
  const message = `${where}: ${tasks.map((task) => numbersOf(task).join(" ")).join(" | ")}`;
  assert.equal(new Set(tasks.map((task) => numbersOf(task).length)).size, 1, message);
  const sizes = tasks.map((task) => total(numbersOf(task)) + (task.x ?? 0));
  assert.ok(!hasSizes || Math.max(...sizes) <= 2 * Math.min(...sizes), message);
  assert.ok(new Set(tasks.map(answerOf)).size > 1, message);
  const texts = tasks.map((task) => JSON.stringify([task.game, task.position, numbersOf(task)]));
  texts.slice(1).forEach((text, index) => assert.notEqual(text, texts[index], message));
}

test("every game gives all groups the same work and different answers", () => {
  for (const game of GAMES)
    for (const rule of ["", " --misere"])
      for (const seed of upTo(3))
        for (const tasks of places([`exercises '${game}' --count 1${rule}`], seed))
          assertFair(tasks, `${game}${rule} ${seed}`, { hasSizes: !game.startsWith("edges") });
});

test("so does every kind of question, at each place of a line", () => {
  const lines = ["moves", "sum", "count", "find", "mistake"].flatMap((ask) => [
    `exercises --count 1 --ask ${ask}`,
    `exercises --count 3 --ask ${ask} --max 31`,
  ]);
  for (const seed of upTo(12))
    for (const tasks of places([...lines, "exercises kayles --count 4"], seed, 2 + (seed % 3)))
      assertFair(tasks, `${tasks[0].ask} ${seed}`);
});

test("each game of a sum is about as large in all groups", () => {
  for (const seed of upTo(10)) {
    const [tasks] = places(["exercises kayles + take=1-3 + nim --count 1"], seed);
    for (const part of [0, 1, 2]) {
      const sizes = tasks.map(({ heaps }) => heaps[part]);
      assert.ok(Math.max(...sizes) <= 2 * Math.min(...sizes), `${sizes}`);
    }
  }
});

test("no task is solved at a glance or by plain addition", () => {
  for (const seed of upTo(15)) {
    const [finds, sums, queens, tables] = places(
      ["--ask find --max 31", "--ask sum", "wythoff", "--ask values"].map(
        (rest) => `exercises ${rest} --count 1`,
      ),
      seed,
    );
    for (const { heaps, x } of finds)
      assert.notEqual(2 * Math.max(...heaps, x), total(heaps) + x, `${heaps}`);
    for (const { heaps } of sums) {
      assert.notEqual(countedSum(heaps), total(heaps), `${heaps}`);
      assert.equal(new Set(heaps).size, heaps.length);
    }
    assert.equal(new Set(queens.map(({ position }) => position)).size, queens.length);
    for (const [a, b] of queens.map(numbersOf)) assert.ok(a && b && a !== b, `${a} ${b}`);
    assert.equal(new Set(tables.map(answerOf)).size, tables.length);
  }
});

test("a shuffled sheet is as much work in every group", () => {
  for (const game of ["nim", "take=1,3,4", "staircase"]) {
    const sheets = json(`exercises ${game} --variants 6 --seed fair`).variants.map(
      ({ exercises }) => exercises.flatMap(numbersOf),
    );
    assert.equal(new Set(sheets.map(({ length }) => length)).size, 1, game);
    assert.ok(Math.max(...sheets.map(total)) <= 1.5 * Math.min(...sheets.map(total)), game);
  }
});

test("--mix gives a line of one task its types in turn", () => {
  const [tasks] = places(["exercises --count 1 --mix zero,trap"], 1);
  assert.deepEqual(tasks.map(({ type }) => type).sort(), ["trap", "trap", "zero", "zero"]);
});

test("--min bounds every number", () => {
  for (const game of ["nim", "kayles", "wythoff", "nimble", "kayles + nim", "--misere"])
    for (const task of json(`exercises ${game} --min 9 --count 4 --seed 1`).variants[0].exercises)
      assert.ok(Math.min(...numbersOf(task)) >= 9, game);
});
