// What students may see: no solution reaches them, and a slip in an exam stops the build.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { lines } from "./lessons.js";
import { attempt, filesIn, folder, read, refused, run, sample, spaced } from "./support.js";

const block = (line) => `\`\`\`marienbad\n${line}\n\`\`\`\n`;
const box = (attributes, text) => `::: ${attributes}\n${text}\n:::\n`;
const TASK = box("{#exr-a points=4}", "QUESTION");
const EXAM = lines("# Exam", "", TASK, box("{.solution}", "SECRET"));
const withKey = (key, text) => `---\n${key}\n---\n\n${text}`;
const everything = (cwd, inner) =>
  filesIn(cwd, inner)
    .map((name) => `${name}\n${read(cwd, name)}`)
    .join("\n");

test("a lesson with points is a paper alone, and is left out of a course", () => {
  for (const exam of [
    EXAM,
    block("exercises --points 2 --answers folded"),
    read(sample("exam.md")),
  ]) {
    const cwd = folder({ "c/exam.md": exam, "c/lecture.md": "# Lecture" });
    const paper = run("build c/exam.md -l en --seed s", { cwd });
    assert.equal(paper, run("build c/exam.md -l en --seed s --variants 1", { cwd }));
    const alone = [1, 2].map(() => run("build c/exam.md -l en", { cwd }));
    assert.doesNotMatch(alone[0], /SECRET|Solution|Řešení/);
    assert.match(alone[0], /Name:|Jméno/);
    assert.equal(alone[0] === alone[1], exam === EXAM, "the seed is chosen anew");
    for (const output of ["out/site", "out/feed -f markdown", "out/notes.tex"])
      assert.match(
        attempt(`build c --strict -o ${output}`, { cwd }).stderr,
        /^c\/exam.md: note: skipped as an exam.*'solutions: false'.*\n$/,
      );
    assert.doesNotMatch(everything(cwd, "out"), /\/exam|QUESTION|písemka|SECRET/);
  }
  const cwd = folder({ "c/exam.md": EXAM, "c/a.md": "[it](exam.md) ![it](exam.md)" });
  refused("build c -o site", /'exam.md' is an exam.*never published/s, { cwd });
  refused("build c/exam.md --slides -f html", /solutions: true/, { cwd });
});

test("the key 'solutions' publishes it, with or without them", () => {
  for (const [front, isShown] of [
    [withKey("solutions: true", EXAM), true],
    [withKey("Solutions: No", EXAM), false],
    [withKey("params:\n  solutions: false", EXAM), false],
    [`+++\nsolutions = false\n+++\n${EXAM}`, false],
    [box('{#exr-a name="Fixed points"}', "QUESTION") + box("{.solution}", "SECRET"), true],
  ]) {
    const cwd = folder({ "c/a.md": front });
    run("build c -o site", { cwd });
    for (const text of [everything(cwd, "site"), run("build c/a.md", { cwd })])
      assert.deepEqual([/QUESTION/.test(text), /SECRET/.test(text)], [true, isShown]);
    assert.doesNotMatch(run("build c/a.md --seed s --key k.txt", { cwd }), /SECRET/);
    assert.match(read(cwd, "k.txt"), /SECRET/);
  }
  for (const [text, message] of [
    [withKey("solutions: later", EXAM), /l.md:2:12: 'solutions' takes false or true/],
    [withKey("show-solutions: false", "Text."), /l.md:2:1: .*would hide nothing/],
    [box("{#exr-a body=2}", "Q"), /l.md:1:1: these points would not be counted/],
    [`Intro\n${withKey("solutions: false", "Text.")}`, /l.md:3:1: .*only in the front matter/],
  ])
    refused("build l.md", message, { cwd: folder({ "l.md": text }) });
});

test("the key of a published sheet solves the exercises that were published", () => {
  const sheet = withKey("solutions: false", block("exercises --count 3\nexercises --count 2"));
  const cwd = folder({ "c/a.md": sheet });
  assert.doesNotMatch(attempt("build c --strict -o site", { cwd }).stderr, /warning/);
  run("build c/a.md -o a.json --key k.json", { cwd });
  const heaps = (name) =>
    JSON.parse(read(cwd, name)).items.map((line) => line.variants[0].exercises.map((e) => e.heaps));
  assert.deepEqual(heaps("k.json"), heaps("site/a.json"));
});

test("a paper or a key in the course's folder is no lesson", () => {
  const cwd = folder({ "c/a.md": "# A", "exam.md": EXAM + block("exercises") });
  run("build exam.md --seed hush -o c/paper.md --key c/key.md", { cwd });
  run("exercises --seed hush -l en -o c/sheet.md --key c/key2.md", { cwd });
  fs.writeFileSync(path.join(cwd, "c/bare.md"), read(cwd, "c/key2.md").replace(/<!--.*/, ""));
  assert.equal(attempt("build c -o site", { cwd }).stderr.match(/as a paper or a key/g).length, 5);
  assert.doesNotMatch(everything(cwd, "site"), /hush|SECRET|QUESTION/);
  refused("build c/key.md", /it is no lesson/, { cwd });
  run("build exam.md --seed again -o c/paper.md --key c/key.md", { cwd });
});

test("a slip that could show a solution is an error with its line, and nothing is written", () => {
  for (const [text, line] of [
    ["::: {.solution}\nSECRET\n\n::: {#exr-b points=6}\nSecond.\n:::\n", 1],
    ["::: {.solution}\nSECRET\n\n::: {#exr-b points=6}\nSecond.\n:::\n:::\n", 4],
    ["1. Question\n\n   ::: {.solution}\n   One.\n\nSECRET\n\n   :::\n", 3],
    [box("{.answer}", "SECRET"), 1],
    [box("{#answer-1}", "SECRET"), 1],
    [box("{.callout-solution}", "SECRET"), 1],
    [box('{.callout-tip title="Řešení"}', "SECRET"), 1],
    [box('{.callout-tip title="Vzorové řešení"}', "SECRET"), 1],
    [box('{.callout-tip colapse="true"}', "SECRET"), 1],
    ["## Solution 1\n\nSECRET\n", 1],
    ["**Řešení.** SECRET\n", 1],
    ["```{.python .solution}\nSECRET\n```\n", 1],
    ["\\iffalse SECRET \\fi\n", 1],
    [box("{#exr-b point=3}", "Second."), 1],
    [box("{.solution", "SECRET"), 1],
    ["<details>\nSECRET\n", 1],
    ["Question <details>SECRET</details>\n", 1],
    ["Question ::: {.solution} SECRET :::\n", 1],
    ['<div class="solution">\nSECRET\n</div>\n', 1],
    ["<br>\n::: {.solution}\nSECRET\n:::\n", 1],
    ["Text.\n\n    ::: {.solution}\n    SECRET\n    :::\n", 3],
    ["```\ncode\n\n::: {.solution}\nSECRET\n:::\n", 1],
    ["```{solution}\nSECRET\n```\n", 1],
    ["[SECRET]{.solution}\n", 1],
    ["## SECRET {.solution}\n", 1],
    ["> [!TIP]- Look\n> SECRET\n", 1],
    ["??? note\n    SECRET\n", 1],
    ["\\begin{solution}SECRET\\end{solution}\n", 1],
    ["Text <!-- SECRET\n", 1],
    ["```marienbat\nexercises --seed SECRET\n```\n", 1],
    [box("{#exr-b points=many}", "Second."), 1],
  ]) {
    const cwd = folder({ "l.md": `${TASK}\n${text}` });
    const error = new RegExp(`^l.md:${line + 4}:\\d+: (?!warning)`, "m");
    refused("build l.md -o a.md --key k.txt", error, { cwd });
    assert.deepEqual(filesIn(cwd), ["l.md"]);
  }
});

test("notes and hidden content reach no lesson, and a slip in them stops any", () => {
  const text = box("{.notes}", "SECRET") + box("{#thm-a .content-hidden}", "SECRET");
  const cwd = folder({ "l.md": text + box("{#thm-b}", "Shown.") });
  assert.match(spaced(run("build l.md -l en --strict", { cwd })), /^l \W+ Theorem 1. Shown. $/);
  for (const slip of [
    "::: notes\nSECRET\n",
    "::: {.notes\nSECRET\n:::\n",
    "[SECRET]{.content-hidden}",
    '<aside class="notes">SECRET</aside>',
    "{% comment %}SECRET{% endcomment %}",
    box('{.content-visible when-profile="teacher"}', "SECRET"),
  ])
    refused("build l.md", /^l.md:1:\d+: (?!warning)/m, { cwd: folder({ "l.md": slip }) });
});

test("points need not be whole, and those of a solution are not added", () => {
  const cwd = folder({
    "l.md": lines(
      box("{#exr-a points=2.5}", "A") +
        box("{#exr-b points=1,25}", box("{#exr-c points=1}", "Part")),
      box("{.Solution points=4}", block("exercises 1 2 --points 7")),
      block("exercises 3 4 --points 1"),
    ),
  });
  for (const [lang, pattern] of [
    ["en", /total is 4.75 points.*\(2.5 points\).*\(1.25 points\).*\(1 point\)/],
    ["cs", /získat 4,75 bodu.*\(2,5 bodu\).*\(1,25 bodu\).*\(1 bod\)/],
  ]) {
    assert.match(spaced(run(`build l.md -l ${lang} --key k.txt`, { cwd })), pattern);
    assert.match(spaced(read(cwd, "k.txt")), pattern);
  }
});

// Every way to write a solution, in every container, with everything in it.
function randomExam(seed) {
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const fenced = (attributes) => (text) => `:::: ${attributes}\n${text}\n::::`;
  const indented = (first, rest) => (text) => first + text.replaceAll("\n", `\n${rest}`);
  const parts = [];
  for (let i = 0; i < 8; i++) {
    const content = pick([
      "SECRET",
      `SECRET[^n${i}]`,
      "[SECRET][link]",
      `### SECRET {#sec-s${i}}`,
      "$$\\text{SECRET}$$",
      "![SECRET](SECRET.png) [it](SECRET.txt)",
      "| SECRET |\n|---|\n| a |",
      block("explain 4321 8765 --title SECRET"),
      "`{marienbad} 4321 xor 8765`",
      box("{.proof}", "SECRET"),
      "<details><summary>SECRET</summary>\n\nSECRET\n\n</details>",
    ]);
    const hide = pick([
      ...["{.solution}", "solution", "{.SOLUTION points=2}", "{.proof .solution}"].map(fenced),
      ...[`{#sol-${i}}`, '{class="solution"}', "{.content-hidden}", "notes"].map(fenced),
      fenced('{.callout-tip collapse="true" title="SECRET"}'),
      (text) => `<details>\n<summary>SECRET</summary>\n\n${text}\n\n</details>`,
      (text) => `<DETAILS open><summary>SECRET</summary>\n\n${text}\n\nSECRET </details>`,
    ]);
    const place = pick([(text) => text, indented("1. Item\n\n   ", "   "), indented("> ", "> ")]);
    parts.push(box(`{#exr-q${i} points=1}`, `QUESTION${i}`), place(hide(content)));
    parts.push(`<!-- SECRET -->`, content.includes("sec-s") ? `See @sec-s${i}.` : "Next.");
    if (content.includes("[^")) parts.push(`[^n${i}]: SECRET`);
  }
  parts.push("[link]: https://example.org/SECRET", "[//]: # (SECRET)", "$$a % SECRET\nb$$");
  return [...parts, block("exercises 4 9 13 --answers folded")].join("\n\n");
}

test("no solution's text is in anything that is meant for students", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const exam = randomExam(seed * 7919);
    const cwd = folder({
      "c/exam.md": exam,
      "c/sheet.md": withKey("# SECRET\nsolutions: false", exam),
      "c/SECRET.png": "SECRET",
      "c/SECRET.txt": "SECRET",
    });
    const commands = ["c -o out/site", "c -f markdown -o out/feed", "c -o out/notes.tex"];
    for (const type of ["txt", "html", "md", "tex", "json"])
      commands.push(
        `c/exam.md -o out/alone.${type}`,
        `c/exam.md --variants 2 --seed SECRET -o out/papers.${type} --key key/k.${type}`,
        `c/sheet.md -o out/sheet.${type}`,
      );
    for (const type of ["html", "tex"]) commands.push(`c/sheet.md --slides -o out/slides.${type}`);
    for (const command of commands) run(`build ${command} -l en`, { cwd });
    for (const name of filesIn(cwd, "out")) {
      const text = `${name} ${read(cwd, name)}`;
      assert.doesNotMatch(text, /SECRET|U0VDUkVU|4321|winning_moves|Hint.for/, `${seed} ${name}`);
      if (/(alone|papers|sheet|slides|notes)\b.*\.(txt|html|md|tex)$/.test(name))
        assert.equal(new Set(text.match(/QUESTION\d/g)).size, 8, `${seed} ${name}`);
    }
    assert.match(read(cwd, "key/k.json"), /winning_moves/);
  }
});

test("with several kinds, neighbours have no zero game in the same place", () => {
  for (const options of ["sum,moves,find,mistake --count 4", "moves,count", "sum,find --count 2"])
    for (let seed = 0; seed < 12; seed++) {
      const cwd = folder();
      run(`exercises --seed ${seed} --variants 4 --ask ${options} -o s.txt --key k.json`, { cwd });
      const sheets = JSON.parse(read(cwd, "k.json")).variants.map(({ exercises }) =>
        exercises.map(({ type }) => type),
      );
      sheets.slice(1).forEach((types, before) => {
        assert.deepEqual([...types].sort(), [...sheets[0]].sort());
        assert.ok(types.every((type, i) => type !== "zero" || sheets[before][i] !== "zero"));
      });
    }
});
