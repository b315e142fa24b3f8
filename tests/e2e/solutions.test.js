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
    ["en", /Total.* 4.75 .*\(2.5 points\).*\(1.25 points\).*\(1 point\)/],
    ["cs", /Celkem.* 4,75 .*\(2,5 bodu\).*\(1,25 bodu\).*\(1 bod\)/],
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

const LABELLED = [
  ...["**Řešení:**", "**Solution:**", "Řešení:", "*Odpověď*:", "**Řešení**", "Řešení", "Answers"]
    .concat("## Řešení úloh", "## Answer key", "### Úloha 2 – řešení", "## Hints and answers")
    .concat("# VÝSLEDKY", "## Klíč", "## Key", "## Správné odpovědi", "## Marking scheme")
    .concat("## Řešení (doplňte body)", "## Answers (do not show)", "Výsledky\n---")
    .concat("**Úloha 1 – řešení**", "> **Řešení:**", "**Řešení:**\n\n---", "Answer:\n\n\\newpage")
    .map((label) => `${label}\n\nSECRET`),
  ...["Řešení:", "řešení:", "RESENI :", "Rěšení:", "Řešení.", "Řešení –", "Řešení -", "Řeš.:"]
    .concat("Odpověď:", "Výsledek:", "Správná odpověď je:", "Vzorové řešení úlohy 2:", "Správně:")
    .concat("Řešení č. 1:", "Řešení úloh 1, 2:", "Řešení (3 body):", "Řešení1:", "Řešení →")
    .concat("Solution:", "Sol.", "Ans:", "Answer =", "Result:", "The correct answer is:", "Key:")
    .concat("Solution to Exercise 3.", "Model solution:", "Answer 1)", "✅ Odpověď:")
    .concat("**Řešení**", "__Solution__:", "***Answer.***", "**Řešení úlohy o dámě.**")
    .concat(
      "- Řešení:",
      "1. Odpověď:",
      "a) Answer:",
      "> Výsledek:",
      "    Řešení:",
      "<b>Řešení:</b>",
    )
    .concat("Kdo vyhraje? Odpověď:", "Najděte tah **řešení:**", "Najděte tah, řešení:")
    .concat("Odpověď: ……", "Řešení: 1, 2, …,", "Odpověď:<br>", "\\textbf{Solution}")
    .map((label) => `${label} SECRET`),
  "**Řešení:** SECRET, protože:\n\n$$1+1=2$$",
  "**Řešení:**\n$$x = 3$$",
  "Řešení:\n\n- SECRET",
  "Odpověď: $3$",
  "Odpověď 42",
  "Řešení: ![](a.png)",
  "Najděte tah. [výsledek 42]",
  "Who wins (answer: the first)?",
  "$$\\text{Řešení: } x = 3$$",
  "| Řešení: SECRET | b |\n|-|-|",
  `Řešení:\n\n${block("explain 1 2")}`,
  box('{.callout-note title="Výsledky úloh"}', "SECRET"),
  "> [!NOTE] Správná odpověď\n> SECRET",
  ...["\\solution{SECRET}", "\\answer{SECRET}", "\\řešení{SECRET}", "\\todo{SECRET}"],
  ...["\\ifprintanswers SECRET \\fi", "\\ifteacher\nSECRET\n\\fi", "$\\solution{SECRET}$"],
  "`\\solution{SECRET}`{=latex}",
  "```{=latex}\n\\ifprintanswers SECRET \\fi\n```",
  "$\\newcommand{\\sol}[1]{#1} \\sol{SECRET}$",
  "\\newcommand{\\h}[1]{\\phantom{#1}}",
].map((text) => [text, 1]);

test("a heading or a label that names a solution stops a paper, with its line", () => {
  for (const [text, line] of [
    ...LABELLED,
    ["Who wins from (1,2)?\n**Solution:** SECRET", 2],
    ["Najděte $a\n+ b$\nodpověď: SECRET", 3],
    ["One\ntwo\n\\solution{SECRET}", 3],
    ["Who?[^a]\n\n[^a]: Answer: SECRET", 3],
    ["| Úloha | Odpověď |\n|-|-|\n| 1 | |\n| 2 | SECRET |", 4],
    ["| Úloha | 1 |\n|-|-|\n| Výsledek | SECRET |", 3],
    [`${box("{#exr-b}", "Who?\n\n**Řešení:**")}\nSECRET`, 4],
    [block("explain 1 2 --title Řešení"), 2],
  ]) {
    const cwd = folder({ "l.md": `${TASK}\n${text}\n`, "a.png": "" });
    const { status, stderr } = attempt("build l.md --seed s -o a.md", { cwd });
    assert.equal(status, 2, text);
    assert.match(stderr, new RegExp(`^l.md:${line + 4}:\\d+: (?!warning).*\\.solution`, "m"), text);
    assert.deepEqual(filesIn(cwd), ["a.png", "l.md"]);
  }
});

test("the same labels pass in a solution, and in a lesson that shows its solutions", () => {
  const all = LABELLED.map(([text]) => text).join("\n\n");
  const cwd = folder({
    "exam.md": `${TASK}\n::::: {.solution}\n${all}\n\n:::::\n`,
    "shown.md": all,
    "a.png": "",
  });
  const paper = attempt("build exam.md -f markdown", { cwd });
  assert.deepEqual([paper.status, /SECRET/.test(paper.stdout)], [0, false], paper.stderr);
  assert.match(attempt("build shown.md -f markdown", { cwd }).stdout, /Řešení: SECRET/);
});

test("an instruction, and a label with room to write, are no solution", () => {
  for (const text of [
    ...["Řešení zdůvodněte. Odpovědi pište čitelně.", "**Řešení zdůvodněte.**"],
    ...["**Odpověď** zdůvodněte.", "Kdo vyhraje? Řešení\nzdůvodněte.", "Odpověď zdůvodněte: proč?"],
    ...["Najděte všechna\nřešení.", "Najděte *všechna řešení* rovnice: $x = 1$."],
    ...["Výsledek bez postupu nestačí.", "Řešení, které chybí, je za nulu.", "Má úloha řešení?"],
    ...["Čas na řešení: 60 minut", "## Pokyny k řešení", "## Key ideas", "## Answer all questions"],
    ...["Justify your answer.", "Answer the following: who wins?", "Prove this result: $a = a$."],
    ...["*Answers without a reason get no credit.*", "Find the solution(s).", "$a \\iff b$"],
    ...["Odpověď: ……………", "**Answer:** ________", "Výsledek: ....... Body: .......", "Odpověď ……"],
    ...["Odpověď (ano/ne): …", "Answer: $\\underline{\\hspace{3cm}}$", "Řešení:\n\n………"],
    ...["Answer:\n\n_______", "1. Who?\n   Answer:\n2. Why?\n   Answer: …"],
    "| Úloha | Odpověď |\n|-|-|\n| 1 | |\n| 2 | …… |",
    "```\nresult = 0\n```",
    block("explain 1 2"),
    box("{#exr-b space=3cm}", "Who?\n\n**Řešení:**"),
    box("{#exr-b}", "Who?\n\nOdpověď:") + box("{#exr-c}", "Why?"),
    box("{#exr-b}", "Who?\n\nOdpověď:") + block("exercises 1 2"),
  ]) {
    const cwd = folder({ "l.md": `${TASK}\n${text}\n\nGood luck.\n` });
    for (const lang of ["cs", "en"]) {
      const { stdout, stderr } = attempt(`build l.md --seed s -l ${lang}`, { cwd });
      assert.match(stdout, /Good luck/, `${text}\n${stderr}`);
    }
  }
});

test("a feed keeps the whole body, whatever its front matter loses", () => {
  const body = "Solve all by Friday.\n\n```math\na\n```\n\nYou need 50 % of the points.\n";
  for (const front of [
    `---\ntitle: HW\nsolutions: false\n${"# SECRET, until the deadline\n".repeat(200)}---\n`,
    "---\n# SECRET\ntitle: HW # SECRET\nsolutions: false\nseed: SECRET\n...\n",
    "\n---\n{title: HW, # SECRET\n solutions: false}\n---\n",
    "---\nsubtitle: $x$\ntitle: HW\nsolutions: false\n---\n",
    '+++\ntitle = "HW" # SECRET\nsolutions = false\n+++\n',
  ]) {
    const cwd = folder({ "c/hw.md": front + body });
    attempt("build c -f markdown -o out", { cwd });
    const [, keys, rest] = /^---\n(.*?)\n---\n(.*)$/s.exec(read(cwd, "out/hw/index.md"));
    assert.equal(rest, body);
    assert.match(keys, /weight: 1.*title: "?HW/s);
    assert.doesNotMatch(keys, /SECRET/);
  }
  const cwd = folder({
    "l.md": withKey("solutions: false\nabstract: |\n  # Kept\nx: 'a # b'", ""),
  });
  assert.match(run("build l.md -f markdown", { cwd }), /\n {2}# Kept\nx: 'a # b'\n/);
});

test("a comment that starts in something that is replaced goes to its end", () => {
  for (const text of [
    `# Exam <!-- old\nSECRET -->\n\n${TASK}`,
    `${TASK}\n<details>\nIn.\n</details> <!-- old\nSECRET -->\n`,
  ]) {
    const paper = run("build l.md -f markdown", { cwd: folder({ "l.md": text }) });
    assert.deepEqual([/QUESTION/.test(paper), /SECRET/.test(paper)], [true, false], paper);
  }
});
