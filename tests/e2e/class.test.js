// Sheets and exams as they are handed out.
import assert from "node:assert/strict";
import test from "node:test";
import { valueOf, wins } from "./game-search.js";
import { bodyOf, builtCleanly, lines, printedCleanly } from "./lessons.js";
import {
  attempt,
  folder,
  json,
  needs,
  read,
  refused,
  run,
  sample,
  spaced,
  spawn,
  succeeded,
  upTo,
} from "./support.js";

needs("pdflatex", "pdftotext");

const block = (...commands) => lines("~~~marienbad", ...commands, "~~~", "");
const own = (id, more = "", text = "Prove it.") =>
  lines(`::: {#exr-${id} ${more}}`, text, ":::", "");
const numbers = (text) =>
  [...spaced(text).matchAll(/Exercise (\d+)(?=\.| \()(?!\))/g)].map(([, n]) => Number(n));
const pagesOf = (cwd, name) =>
  succeeded(spawn("pdftotext", ["-layout", name, "-"], { cwd }))
    .split("\f")
    .slice(0, -1)
    .map((page) =>
      page
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    );
function paperAndKey(text, options = "", type = "txt") {
  const cwd = folder({ "e.md": text });
  run(`build e.md -l en --seed s -o p.${type} --key k.${type} ${options}`.trim(), { cwd });
  return type === "pdf" ? cwd : [`p.${type}`, `k.${type}`].map((name) => spaced(read(cwd, name)));
}

test("own and generated exercises have one count", () => {
  const text =
    own("a") +
    block("exercises --count 2 --seed 1", "exercises 3 5 --id exr-b --answers folded") +
    own("c") +
    "See [-@exr-b] and [-@exr-c].\n";
  const output = builtCleanly(text, "text");
  assert.deepEqual(numbers(output), [1, 2, 3, 4, 5]);
  assert.match(spaced(output), /Hint for exercise 4.*See 4 and 5/i);
});

test("each task states its game and its rule, and a board has its picture", () => {
  const text = block(
    "exercises 3 5",
    "exercises 1 1 4 --misere",
    "exercises kayles 3 4",
    "exercises 2 2",
    "exercises kayles 5 --misere",
    "exercises staircase 1 2 3",
  );
  const tasks = bodyOf(text)
    .split("nim-box-exercise")
    .slice(1)
    .map((html) => spaced(html.replace(/<(?!svg)[^>]*>/g, "")));
  [
    /Nim\. Two players.*last stone wins/,
    /Nim\..*misère.*last stone loses/,
    /Kayles\. .*pins.*cannot move loses/,
    /Nim\. Whoever takes the last stone wins/,
    /Kayles \(rules in Exercise 3\)\..*misère/,
    /Staircase Nim\..*<svg/,
  ].forEach((pattern, index) => assert.match(tasks[index], pattern));
  assert.doesNotMatch(tasks[5], /ink-paired/); // which would single out the steps that matter
  const sheet = spaced(
    run("exercises --from - -l en", { input: "a,b,rule\n3,5,normal\n1,4,misere\n2,2,normal\n" }),
  );
  assert.deepEqual(
    sheet
      .split("Exercise ")
      .slice(1)
      .map((task) => /stone (wins|loses)/.exec(task)[1]),
    ["wins", "loses", "wins"],
  );
});

test("room to write is on the paper, and not in the key", () => {
  const text = own("a", "points=1 space=4cm") + block("exercises --count 1 --space 25mm");
  const [paper, key] = paperAndKey(text, "", "tex").map((source) =>
    source.match(/\\nimroom\{\w+\}/g),
  );
  assert.deepEqual([paper, key], [["\\nimroom{40mm}", "\\nimroom{25mm}"], null]);
  assert.match(bodyOf(own("a", "space=2,5cm")), /nim-room" style="height: 94px/);
  const cwd = folder();
  run("exercises --count 4 --seed 1 --space 9cm -o a.pdf", { cwd });
  assert.equal(pagesOf(cwd, "a.pdf").length, 2);
  for (const length of ["4", "50%", "1m", "40cm"])
    refused(`exercises --space ${length}`, /--space takes a length such as 4cm/);
  refused("build -", /:1:1: space takes a length/, { input: own("a", "space=big") });
});

test("a page break starts a page or a slide, however it is spelt", () => {
  const text = "# T\n\nOne\n\\newpage\nTwo\n\n{{< pagebreak >}}\n\nThree\n\n~~~\n\\newpage\n~~~\n";
  const { cwd } = printedCleanly(text);
  assert.deepEqual(
    pagesOf(cwd, "a.pdf").map((page) => page.slice(0, -1)),
    [["T", "One"], ["Two"], ["Three", "\\newpage"]],
  );
  assert.equal(
    run("build - --slides -f html", { input: text }).split('<section class="nim-frame').length,
    5,
  );
  assert.equal(builtCleanly(text, "markdown").match(/page-break-after/g).length, 2);
});

test("lettered parts are a list, and a letter within a sentence or in code is none", () => {
  const listed = (text) =>
    [...bodyOf(text).matchAll(/<ol class="([^"]*)"[^>]*?(?:start="(\d)")?>|<li>(.*?)</g)].map(
      (match) => match.slice(1).filter(Boolean).join(" "),
    );
  assert.deepEqual(listed("Find:\na) _one_\nb) two\n\nBetween.\n\nc) three\n\n(a) again\n"), [
    "nim-lettered",
    "",
    "two",
    "nim-lettered 3",
    "three",
    "nim-lettered nim-bracketed",
    "again",
  ]);
  assert.deepEqual(listed("This follows from\n(a) of the lemma.\n\nd) alone\n"), []);
  assert.match(bodyOf("~~~\na) x\n(b) y\n~~~\n"), /<code>a\) x\n\(b\) y\n/);
  assert.match(printedCleanly("(a) $x$\n(b) y\n    z\n").words, /\(a\) x \(b\) y z/);
  assert.match(builtCleanly("a) x\nb) y\n", "text"), /^a\) x\nb\) y$/m);
});

test("an own table with empty cells is ruled", () => {
  assert.match(bodyOf("|n|g|\n|-|-|\n|1| |\n"), /nim-ruled/);
  assert.doesNotMatch(bodyOf("| |g|\n|-|-|\n|1|2|\n"), /nim-ruled/);
});

test("--ask values sets a blank table, and its key agrees with a search", () => {
  for (const options of [
    "take=1,3,4",
    "--variants 5 --count 2",
    "--variants 3 --misere",
    "kayles",
    "take=2,3 15",
  ]) {
    const cwd = folder();
    run(`exercises ${options} --ask values --seed 1 -o p.json --key k.json`, { cwd });
    assert.doesNotMatch(read(cwd, "p.json"), /"values":|"labels"|"period"/);
    const tasks = JSON.parse(read(cwd, "k.json")).variants.flatMap(({ exercises }) => exercises);
    assert.equal(new Set(tasks.map(({ games }) => games[0])).size, tasks.length);
    for (const {
      games: [game],
      values,
      labels,
      period,
      preperiod,
    } of tasks) {
      const at = (size) =>
        values ? valueOf([[game, size]]) : wins([[game, size]], "misere") ? "N" : "P";
      assert.deepEqual(
        values ?? labels,
        (values ?? labels).map((_, size) => at(size)),
        game,
      );
      assert.equal(period === undefined, game === "kayles");
      for (const size of period ? upTo(30) : [])
        assert.equal(at(preperiod + size - 1), at(preperiod + size - 1 + period));
    }
  }
  assert.match(
    spaced(run("exercises take=1,3,4 --ask values --max 3 -l en")),
    /size 0 to 3\. Position 0 1 2 3 ─+ Grundy value( ___){4} *$/,
  );
  assert.deepEqual(
    json("exercises kayles --ask values,moves --count 4 --seed 1").variants[0].exercises.map(
      ({ ask }) => ask,
    ),
    ["values", "moves", "moves", "moves"],
  );
  assert.match(
    run("exercises take=1-2 --ask values -f moodle -l en"),
    /Size 11: \{1:NUMERICAL:=2:0\}.*\n.*period.*: \{1:NUMERICAL:=3:0\}/,
  );
  refused("exercises nimble --ask values", /needs one game on heaps/);
  refused("exercises kayles --ask values --count 3", /one table for each game/);
  refused("practice --ask values", /for paper/);
});

const EXAM =
  own("a", 'points=2,5 name="Pairs"') +
  "::: {.solution}\n$$s$$ {#eq-s}\n\nBy @eq-s.\n:::\n\n" +
  block("exercises --count 2 --points 3 --seed own") +
  own("b", "points=1", "$$x$$ {#eq-x}\n\nUse @eq-x.");

test("the marking table has every task with its points", () => {
  assert.match(
    paperAndKey(EXAM)[1],
    /1 Pairs see the worked solutions 2\.5 2 Nim, position .* 3 .*3 Nim, position .* 4 .*1 .*─+ Total 9\.5/,
  );
});

test("a solution uses up no number, on the paper or in its key", () => {
  const [paper, key] = paperAndKey(EXAM);
  assert.match(paper, /x \(1\) Use Equation 1/);
  assert.match(key, /s \(S1\) By Equation S1.*x \(1\) Use Equation 1/);
  assert.match(
    spaced(run("build - -l en", { input: `---\nsolutions: false\n---\n${EXAM}` })),
    /Use Equation 1/,
  );
});

test("each paper numbers its own pages", () => {
  const cwd = paperAndKey(
    upTo(3)
      .map((n) => own(n, "points=1 space=16cm"))
      .join(""),
    "--variants 2",
    "pdf",
  );
  assert.deepEqual(
    pagesOf(cwd, "p.pdf").map((page) => /Page (\S+)/.exec(page.join(" "))[1]),
    ["1/4", "2/4", "3/4", "4/4", "1/4", "2/4", "3/4", "4/4"],
  );
});

test("an exam's generated tasks go to Moodle, in a category for each number", () => {
  const { stdout, stderr } = attempt("build - -l en --variants 3 --seed s -f moodle", {
    input: EXAM,
  });
  assert.deepEqual(stdout.match(/\/Exercise.\d/g).map(spaced), ["/Exercise 2", "/Exercise 3"]);
  assert.equal(stdout.match(/type="cloze"/g).length, 6);
  assert.match(stderr, /your own exercises are not in the file \(1, 4\)/);
  refused("build - -f moodle", /has none/, { input: own("a") });
});

test("the key of a mistake answers the question that was asked", () => {
  const key = spaced(run("exercises 3 4 5 --ask mistake -l en -o /dev/null --key -"));
  assert.match(
    key,
    /Suppose that we take 2 stones from the third heap\..*so we lose.*take 2 stones from the first heap/,
  );
  assert.doesNotMatch(key, /claim/i);
});

test("no heading ends a page, and no move is parted from its figure", () => {
  const filler = (count) =>
    upTo(count)
      .map((n) => `Filler ${n}.\n\n`)
      .join("");
  const long = `|a|\n|-|\n${"|1|\n".repeat(26)}`;
  const text = upTo(14)
    .map(
      (n) =>
        `${filler(18 + n)}## Head\n\n${n % 2 ? long : ""}\n${block("game 2 3 --detail full --title Head")}\\newpage\n\n`,
    )
    .join("");
  const pages = pagesOf(printedCleanly(text).cwd, "a.pdf");
  assert.ok(pages.length > 25);
  for (const page of pages) {
    assert.doesNotMatch(page.at(-2), /^Head$/);
    assert.doesNotMatch(page[0], /^heap 1/);
  }
});

test("the sample sheet and exam are two pages each", () => {
  for (const name of ["seminar", "exam"]) {
    const cwd = folder();
    run(`build ${sample(`${name}.md`)} --seed 1 --strict -o p.pdf --key k.pdf`, { cwd });
    assert.equal(pagesOf(cwd, "p.pdf").length, 2, name);
  }
});
