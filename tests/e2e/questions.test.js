// The kinds of question, a lecturer's own positions, and points.
import assert from "node:assert/strict";
import test from "node:test";
import {
  attempt,
  countedSum,
  folder,
  json,
  moverWins,
  needs,
  program,
  read,
  refused,
  root,
  run,
  searchedMoves,
  spaced,
  spawn,
  succeeded,
} from "./support.js";

needs("xmllint", "npm:ajv");
const { default: Ajv } = await import("ajv/dist/2020.js");
const validate = new Ajv().compile(JSON.parse(read(root, "templates/schema.json")));

const ALL = "--ask moves,sum,count,find,mistake";
const ORDINALS = ["first", "second", "third", "fourth"];
const tasksOf = (document) => document.variants.flatMap((variant) => variant.exercises);
const after = (heaps, move) => heaps.map((size, i) => (i + 1 === move.heap ? move.to : size));

function sheetAndKey(options, cwd = folder()) {
  run(`exercises ${options} -o sheet.json --key key.json`, { cwd });
  const documents = ["sheet", "key"].map((name) => JSON.parse(read(cwd, `${name}.json`)));
  for (const document of documents) assert.ok(validate(document), JSON.stringify(validate.errors));
  return documents.map(tasksOf);
}

test("every kind's answer agrees with a search, and is in the key alone", () => {
  for (const options of ["", " --misere", " --misere --heaps 2-5 --max 4"]) {
    const [sheet, key] = sheetAndKey(`${ALL} --count 10 --variants 20 --seed s${options}`);
    assert.equal(key.length, 200);
    assert.deepEqual(
      sheet,
      key.map(({ ask, rule, heaps, move }) => ({ ask, rule, heaps, ...(move && { move }) })),
    );
    for (const { ask, rule, heaps, ...answer } of key) {
      assert.deepEqual(answer.winning_moves, searchedMoves(heaps, rule));
      assert.equal(answer.nim_sum, countedSum(heaps));
      if (ask === "count") assert.equal(answer.count, searchedMoves(heaps, rule).length);
      if (ask === "find") assert.ok(!moverWins([...heaps, answer.x], rule));
      if (ask !== "mistake") continue;
      assert.ok(answer.slip && moverWins(after(heaps, answer.move), rule));
      assert.deepEqual(answer.answers, searchedMoves(after(heaps, answer.move), rule));
    }
  }
});

test("sheets with different answers differ only in what they ask, in any format", () => {
  for (const format of ["text", "html", "markdown", "latex"]) {
    const blanked = (heaps) =>
      spaced(run(`exercises ${heaps} ${ALL} -l en -f ${format}`))
        .replace(/\(\d,[ ~]\d,[ ~]\d/g, "(")
        .replace(/wants to .*?heap/, "")
        .replace(/\b[A-Z\d]{5}\b/g, "CODE");
    assert.equal(blanked("1 2 3"), blanked("7 5 6"), format);
  }
});

test("a lecturer's positions keep their order, rule and label", () => {
  const cwd = folder({
    "p.json": JSON.stringify([
      { heaps: [12, 19, 27], label: "a trap" },
      { heaps: [1, 1], rule: "misere" },
      [5, 9],
    ]),
  });
  const [sheet, key] = sheetAndKey("--from p.json --ask find,count --points 2", cwd);
  assert.deepEqual(sheet, [
    { ask: "find", rule: "normal", heaps: [12, 19, 27], points: 2 },
    { ask: "count", rule: "misere", heaps: [1, 1], points: 2 },
    { ask: "find", rule: "normal", heaps: [5, 9], points: 2 },
  ]);
  assert.deepEqual([key[0].label, key[0].x, key[1].count, key[2].x], ["a trap", 4, 2, 12]);
  const { stdout, stderr } = attempt("exercises --from p.json --points 2 -l en", { cwd });
  assert.equal(stderr, "");
  assert.match(spaced(stdout), /Points 2 2 2 6.*2 \(2 points\).*misère play.*Exercise 3/);
  assert.equal(stdout.match(/misère/g).length, 1);
  assert.deepEqual(
    tasksOf(json("exercises 3 4 --ask sum,count")).map(({ ask }) => ask),
    ["sum", "count"],
  );
});

test("what cannot be asked is refused with the cause", () => {
  refused("exercises --ask moves,winner", /not 'winner'/);
  refused("exercises 5 9 x --ask sum", /only for the heap of --ask find/);
  assert.equal(run("exercises 5 9 x"), run("exercises 5 9 --ask find"));
  refused("exercises --points 0", /--points takes a whole number/);
  refused("exercises 1 2 --count 3", /--count is for positions that marienbad chooses/);
  refused("exercises 1 2 --from p.txt", /not both/);
  refused("exercises 1 1 1 --ask mistake", /'\(1, 1, 1\)', no move loses/);
  refused("exercises --ask mistake --mix zero", /other than 'zero'/);
  refused("exercises --ask find --heaps 1", /'zero'.*widen --heaps/);
  refused("exercises --ask mistake --max 1 --count 1", /only 0 different positions/);
  assert.match(attempt(`exercises ${ALL} --count 4 --seed s`).stderr, /comes to 'mistake'/);
});

test("a lesson folds a hint and a solution for every kind", () => {
  const lesson = (answers) =>
    run("build l.md -l en -f html", {
      cwd: folder({ "l.md": `~~~marienbad\nexercises 3 4 5 ${ALL} --answers ${answers}\n~~~\n` }),
    });
  assert.equal(lesson("folded").match(/<details/g).length, 10);
  assert.ok(!lesson("none").includes("<details"));
});

test("the command on a key gives the same sheets again", () => {
  const cwd = folder();
  const options = ["--title", 'It\'s "$5" a go', "--mix", "zero=1, trap=2", "--variants=2"];
  const sheets = run(["exercises", ...options, "--misere", "--distinct", "--key", "k.txt"], {
    cwd,
  });
  const [command] = /(?<=^ +)marienbad .*/m.exec(read(cwd, "k.txt"));
  const script = `marienbad() { "$0" "$@"; }; ${command}`;
  assert.equal(succeeded(spawn("sh", ["-c", script, program])), sheets);
});

function bank(options, cwd = folder()) {
  run(["exercises", ...options, "-l", "en", "-o", "q.xml"], { cwd });
  return (xpath) => succeeded(spawn("xmllint", ["--xpath", xpath, "q.xml"], { cwd })).trimEnd();
}

const moveIn = (words) => {
  const [, heap, to] = /the (\w+) heap \(leaving (\d+)\)/.exec(words);
  return `${ORDINALS.indexOf(heap) + 1}:${to}`;
};

test("Moodle marks the other kinds as a search does", () => {
  for (const rule of ["normal", "misere"]) {
    const options =
      "--ask sum,count,find,mistake --count 40 --max 30 --heaps 3 --seed s --points 5";
    const query = bank([...options.split(" "), ...(rule === "misere" ? ["--misere"] : [])]);
    const questions = query("//questiontext/text").split("</text>").filter(Boolean);
    assert.equal(questions.length, 40);
    assert.equal(query("count(//category)"), "4");
    for (const text of questions) {
      const heaps = /\(([\d,\s]+\d)/.exec(text)[1].split(",").map(Number);
      const gaps = [...text.matchAll(/\{(\d+):[A-Z]+:(.*?)\}/g)];
      const right = gaps.map(([, , gap]) => gap.split("~").filter((choice) => choice[0] === "="));
      const number = parseInt(right[0][0].slice(1));
      const searched = (from) => searchedMoves(from, rule).map(({ heap, to }) => `${heap}:${to}`);
      assert.equal(
        gaps.reduce((sum, [, weight]) => sum + Number(weight), 0),
        5,
      );
      if (text.includes("nim-sum")) assert.equal(number, countedSum(heaps));
      else if (text.includes("The number")) assert.equal(number, searched(heaps).length);
      else if (text.includes("heap x")) assert.ok(!moverWins([...heaps, number], rule));
      else {
        const [, take, ordinal] = /wants to \D*?(\d*)\D*? (first|second|third) heap/.exec(text);
        const heap = ORDINALS.indexOf(ordinal) + 1;
        const left = after(heaps, { heap, to: take ? heaps[heap - 1] - take : 0 });
        assert.deepEqual(
          right.map((choices) => choices.map(moveIn)),
          [searched(left), searched(heaps)],
        );
      }
    }
  }
});

test("a category's name survives Moodle's importer", () => {
  const category = (title) => bank(["1", "2", "--title", title])("string(//category/text)");
  assert.equal(category("/a/b/"), "$course$/top/ //a//b// /Winning moves");
  assert.equal(category("top"), '$course$/top/"top"/Winning moves');
  assert.equal(category("n < 5 ]]> &"), "$course$/top/n ＜ 5 ]]> &/Winning moves");
  assert.equal(category("ž".repeat(300)), `$course$/top/${"ž".repeat(250)}…/Winning moves`);
  assert.match(run("exercises 1 2 -f moodle"), /<text><!\[CDATA\[<p>/);
});

test("a question is worth its points, and asks for nothing that Moodle cannot take", () => {
  for (const task of ["1 2", "take=1,3,4 --ask values", "3 4 --ask mistake"])
    for (const points of [1, 2, 4, 50]) {
      const xml = run(`exercises ${task} --points ${points} -l en -f moodle`);
      const weights = [...xml.matchAll(/\{(\d+):[A-Z]+:/g)].map(([, weight]) => Number(weight));
      assert.equal(
        weights.reduce((sum, weight) => sum + weight),
        points,
        task,
      );
      assert.doesNotMatch(xml.split("<generalfeedback")[0], /Fill in|the table|Justify|Show why/);
    }
});

test("a board's question has its picture, unless --no-figure", () => {
  const xml = run("exercises wythoff 4 6 -f moodle");
  assert.match(xml, /<img src="@@PLUGINFILE@@\/board.svg" alt="[^"]+"/);
  assert.match(atob(xml.match(/<file name="board.svg"[^>]*>([^<]*)/)[1]), /<svg/);
  assert.doesNotMatch(run("exercises wythoff 4 6 --no-figure -f moodle"), /<img|<file/);
  assert.doesNotMatch(run("exercises wythoff 4 6 --no-figure -f html"), /<svg/);
});
