import assert from "node:assert/strict";
import test from "node:test";
import {
  PNG,
  attempt,
  filesIn,
  folder,
  needs,
  read,
  refused,
  run,
  sample,
  searchedMoves,
  spaced,
  spawn,
  succeeded,
} from "./support.js";

needs("pdflatex", "pdftotext");

const EXAM = `# Resit

Start with @exr-last.[^time]

::: {#exr-first points=5}
Prove it.
:::

::: {.solution}
SECRET ![](secret.png)
:::

~~~marienbad
exercises --count 2 --heaps 3 --max 7 --points 2 --answers folded
exercises 5 9 --ask find --points 1
exercises --count 2 --heaps 3 --max 7
~~~

::: {#exr-last points=3}
Disprove it.
:::

[^time]: Mind the clock.
`;
const ROSTER = "id,name\n17,Ada\n23,Bo\n";
const desk = (lesson = EXAM) => folder({ "exam.md": lesson, "secret.png": PNG, "r.csv": ROSTER });
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("every format has a paper for each variant, and the solutions in the key alone", () => {
  for (const type of ["txt", "html", "md", "tex", "pdf"]) {
    const cwd = desk();
    run(`build exam.md -l en --variants 3 --seed s -o out/e.${type} --key key/k.${type}`, { cwd });
    const [exam, key] = [`out/e.${type}`, `key/k.${type}`].map((name) =>
      spaced(
        type === "pdf"
          ? succeeded(spawn("pdftotext", [name, "-"], { cwd }))
          : read(cwd, name)
              .replace(/<style.*?<\/style>/gs, "")
              .replaceAll("~", " "),
      ),
    );
    assert.deepEqual([count(exam, /Mind the clock/g), count(key, /Mind the clock/g)], [3, 1], type);
    assert.equal(count(exam, /Earned/g), 3, type);
    for (const text of [exam, key]) assert.equal(new Set(text.match(/Group [ABC]/g)).size, 3, type);
    assert.equal(count(exam, /Exercise 7/g), 6, type); // the box, and the reference to it
    assert.deepEqual([count(exam, /Name:/g), count(key, /Name:/g)], [3, 0], type);
    assert.doesNotMatch(exam, /SECRET|Solution|Hint|seed/, type);
    assert.equal(count(key, /SECRET/g), 4, type); // on each marking sheet, and once below
    assert.deepEqual(filesIn(cwd, "out"), [`out/e.${type}`]);
  }
});

test("a paper is a page, and its ids are its own", () => {
  const cwd = desk();
  run("build exam.md --roster r.csv --seed s -o e.pdf --key k.html", { cwd });
  const pages = succeeded(spawn("pdftotext", ["e.pdf", "-"], { cwd })).split("\f");
  assert.deepEqual(
    pages.map((page) => /\w+ \(\d+\)|Jméno/.exec(page)?.[0]),
    ["Ada (17)", "Bo (23)", undefined],
  );
  const key = read(cwd, "k.html");
  const ids = [...key.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
  assert.equal(new Set(ids).size, ids.length);
  assert.ok(ids.includes(key.match(/href="#([^"]*exr-last)"/)[1]));
});

function papers(options, cwd = desk()) {
  run(`build exam.md ${options} -o e.json --key k.json`, { cwd });
  const [exam, key] = ["e", "k"].map((name) => JSON.parse(read(cwd, `${name}.json`)).items);
  const byPaper = (lines) =>
    lines[0].variants.map((_, i) => lines.flatMap(({ variants }) => variants[i].exercises));
  assert.doesNotMatch(JSON.stringify(exam), /seed|winn|nim_sum|"x"|command/);
  assert.deepEqual(
    byPaper(exam)
      .flat()
      .map(({ heaps }) => heaps),
    byPaper(key)
      .flat()
      .map(({ heaps }) => heaps),
  );
  return byPaper(key);
}

const chosen = (tasks) =>
  tasks.filter(({ type }) => type).map(({ heaps }) => `${[...heaps].sort()}`);

test("no position comes twice on a paper, nor with --distinct in the exam", () => {
  for (const tasks of papers("--variants 40 --seed s")) {
    assert.equal(new Set(chosen(tasks)).size, 4);
    for (const { heaps, winning_moves } of tasks)
      assert.deepEqual(winning_moves, searchedMoves(heaps, "normal"));
  }
  assert.equal(new Set(chosen(papers("--variants 3 --seed s --distinct").flat())).size, 12);
});

test("a paper depends on the seed and the student's id alone", () => {
  const late = folder({ "exam.md": EXAM, "secret.png": PNG, "r.csv": "id\n5\n23\n" });
  assert.deepEqual(
    papers("--roster r.csv --seed s")[1],
    papers("--roster r.csv --seed s", late)[1],
  );
  assert.notDeepEqual(papers("--seed s"), papers("--seed t"));
  const cwd = desk();
  const { stdout, stderr } = attempt("build exam.md --variants 2 --key k.txt", { cwd });
  const [command, seed] = /build exam.md --seed (\d+) --variants 2/.exec(read(cwd, "k.txt"));
  assert.match(stderr, new RegExp(`the seed is ${seed}`));
  assert.equal(run(`${command} --key k2.txt`, { cwd }), stdout);
});

test("a mistake is told once, and papers without a key hold no solution", () => {
  const cwd = desk(`${EXAM}\nSee @thm-none.\n`);
  const { stdout, stderr } = attempt("build exam.md -l en --variants 3 --seed s", { cwd });
  assert.equal(count(stderr, /warning/g), 1);
  assert.deepEqual([count(stdout, /SECRET/g), count(stdout, /Hint/g)], [0, 0]);
  refused("build exam.md --variants 2", /exam.md:2:1: the variants of an exam/, {
    cwd: desk("~~~marienbad\nexercises --variants 2\n~~~\n"),
  });
  refused("build exam.md --variants 5000", /over the limit of 10000 positions/, { cwd });
  refused("build . --variants 2 -o site", /an exam is one lesson/, { cwd });
});

test("a paper states the rules even if only a solution has before", () => {
  const block = (line) => `~~~marienbad\n${line}\n~~~\n`;
  const cwd = desk(`::: {.solution}\n${block("1 2")}:::\n\n${block("exercises 3 4")}`);
  assert.match(run("build exam.md -l en --detail brief --key k.txt", { cwd }), /Two players/);
});

test("the command on a PDF key can be copied", () => {
  const cwd = folder();
  run(["exercises", "--seed", "june! it's", "-o", "s.txt", "--key", "k.pdf"], { cwd });
  const key = succeeded(spawn("pdftotext", ["k.pdf", "-"], { cwd }));
  assert.ok(key.includes("--seed 'june! it'\\''s'"), key);
  refused("exercises --seed Ħ -o s.txt --key k.pdf", /fonts lack 'Ħ'/, { cwd });
});

test("the sample exam builds without a word", () => {
  const { status, stderr } = attempt(
    `build ${sample("exam.md")} --variants 4 --seed s --key k.txt`,
  );
  assert.deepEqual([status, stderr], [0, ""]);
});

const sheet = (line, solutions = false) =>
  `---\nsolutions: ${solutions}\n---\n~~~marienbad\n${line}\n~~~\n`;
const heapsOf = ({ variants }) => variants[0].exercises.map(({ heaps }) => heaps);

test("a sheet sets the same tasks alone, in its key and anywhere in its course", () => {
  const cwd = folder({ "c/week/1/hw.md": sheet("exercises"), "c/top.md": sheet("exercises") });
  const drawn = (name) => heapsOf(JSON.parse(read(cwd, name)).items[0]);
  run("build c -o site", { cwd });
  run("build c/week/1/hw.md -o p.json --key k.json", { cwd });
  assert.deepEqual(drawn("p.json"), drawn("site/week/1/hw.json"));
  assert.deepEqual(drawn("k.json"), drawn("site/week/1/hw.json"));
  assert.deepEqual(
    drawn("site/top.json"),
    heapsOf(JSON.parse(run("exercises --seed top-1 -f json"))),
  );
});

test("two lessons of a course that would draw alike are asked for a seed", () => {
  const course = (line) => folder({ "c/hw.md": sheet("exercises"), "c/a/HW.md": sheet(line) });
  for (const output of ["site", "feed -f markdown", "notes.tex"]) {
    const cwd = course("exercises --count 3");
    refused(`build c -o ${output}`, /^c\/a\/HW.md:5:1: .*one in hw.md.*--seed/m, { cwd });
    assert.deepEqual(filesIn(cwd), ["c/a/HW.md", "c/hw.md"]);
  }
  for (const line of ["exercises --seed s", "exercises 3 5", "1 2"])
    assert.equal(attempt("build c -o site", { cwd: course(line) }).status, 0, line);
});

test("tasks with points are never drawn by the file's name", () => {
  const line = "exercises --count 3 --points 2";
  for (const [solutions, command] of [
    [false, "c/zk.md"],
    [false, "c/zk.md --key k.txt"],
    [false, "c/zk.md -f moodle"],
    [false, "c -o site"],
    [true, "c/zk.md"],
  ]) {
    const place = (own) => ({ cwd: folder({ "c/zk.md": sheet(own, solutions) }) });
    const message = refused(
      `build ${command}`,
      /zk.md:5:1: .*give this line a --seed/,
      place(line),
    );
    assert.doesNotMatch(message, /zk-1/);
    for (const own of [`${line} --seed s`, "exercises 3 5 --points 2"])
      assert.equal(attempt(`build ${command}`, place(own)).status, 0, `${command}: ${own}`);
  }
  const cwd = folder({ "zk.md": sheet(line) });
  for (const option of ["--seed s", "--variants 2"])
    assert.equal(attempt(`build zk.md ${option}`, { cwd }).status, 0, option);
});
