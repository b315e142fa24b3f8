// What a lesson's author does not mean to publish: drafts, comments and unused footnotes. And the
// front matter that says so.
import assert from "node:assert/strict";
import test from "node:test";
import { assertHas, bodyOf, built, builtCleanly, lines, warningsOf } from "./lessons.js";
import { attempt, filesIn, folder, read, refused, run } from "./support.js";

const yaml = (...keys) => lines("---", ...keys, "---", "", "Text.");

function site(texts) {
  const cwd = folder(Object.fromEntries(texts.map((text, index) => [`c/${index}.md`, text])));
  const { status, stderr } = attempt("build c -o site", { cwd });
  assert.equal(status, 0, stderr);
  return { stderr, pages: filesIn(cwd, "site").filter((name) => /\d\.html/.test(name)) };
}

test("a draft is not published, however it is spelt", () => {
  const drafts = [
    ...["draft: TRUE", "Draft: true", "draft: ano", "draft: 'Yes'", "draft: on", "DRAFT: 1"],
    ...["published: false", "a: &a true\ndraft: *a", "a: &a {draft: true}\n<<: *a"],
  ].map((keys) => yaml(keys));
  drafts.push(
    "+++\npublished = false\n+++\n",
    "+++\ndraft = true\n+++\n",
    "+++\na = [\n[1],\n]\nDraft = true\n+++\n",
  );
  const { stderr, pages } = site(drafts);
  assert.deepEqual(pages, []);
  assert.equal(stderr.match(/note: skipped as a draft/g).length, drafts.length);
});

test("nor is a doubtful one, and the build says why", () => {
  const doubtful = [
    ...["draft: asi", "draft:", "draft: [false]", "draft: 2"].map((key) => yaml(key)),
    `<!-- note -->\n${yaml("draft: true")}`,
    '{\n  "draft": true\n}\n',
    "----\ndraft: yes\n----\n",
    "----\npublished: false\n----\n",
  ];
  const { stderr, pages } = site(doubtful);
  assert.deepEqual(pages, []);
  assert.match(stderr, /c\/0.md:2:1: warning: skipped, as 'draft: asi' may mean a draft/);
  assert.equal(stderr.match(/may mean a draft/g).length, doubtful.length);
});

test("a plain no is published", () => {
  const texts = [
    ...["draft: false", "draft: Ne", "draft: null", "published: 2020-01-01"].map((key) =>
      yaml(key),
    ),
    yaml("a: &a {draft: true}", "<<: *a", "draft: false"),
    "Draft: yes, we will write one.\n\n```yaml\ndraft: true\n```\n",
  ];
  const { stderr, pages } = site(texts);
  assert.deepEqual([stderr, pages.length], ["", texts.length]);
});

test("a link does not copy a draft", () => {
  const cwd = folder({ "c/a.md": "[b](b.markdown)", "c/b.markdown": yaml("draft: true") });
  refused("build c -o site", /a.md:1:5: broken link: the lesson 'b.markdown' is a draft/, { cwd });
});

test("YAML's null is no text, and an alias is its anchor's", () => {
  assert.equal(
    bodyOf(yaml("title: null", "subtitle: ~", "author: [NULL]", "date: Null", "lang: null")),
    bodyOf("Text.\n"),
  );
  assertHas(
    bodyOf(
      yaml(
        "a: &a Eva",
        "b: &b {date: May, title: No}",
        "author: [*a, Jan]",
        "<<: *b",
        "title: *a",
        "subtitle: 'null'",
      ),
    ),
    ">Eva</h1>",
    ">null<",
    "Eva, Jan · May",
  );
  const doubling = [..."abcdefghijklmnopqrstuvwxyz"].map(
    (name, index, names) =>
      `${name}: &${name} [${Array(3).fill(index ? `*${names[index - 1]}` : "x")}]`,
  );
  for (const [keys, message] of [
    [["title: *none"], /l.md:2:8: .*undefined alias/],
    [["title: &a [*a]"], /in a circle/],
    [doubling, /over the limit/],
  ])
    refused("build l.md", message, { cwd: folder({ "l.md": yaml(...keys) }) });
});

test("the front matter's rule and detail hold, and a game there is refused", () => {
  const lesson = (...keys) => `${yaml(...keys)}\n\`\`\`marienbad\n1 1\n\`\`\`\n`;
  const winner = (text) => JSON.parse(built(text, "json").output).items[0].winner;
  for (const key of ["misere: true", "Misère: ano", "rule: misere"])
    assert.equal(winner(lesson(key)), "first");
  assert.equal(winner(lesson("misere: false", "game: Nim")), "second");
  assert.ok(
    built(lesson("detail: brief"), "text").output.length <
      built(lesson("a: b"), "text").output.length,
  );
  for (const [keys, message] of [
    [["game: kayles"], /l.md:2:1: .*name the game before each position/],
    [["misere: maybe"], /l.md:2:9: 'misere' takes false or true/],
    [["misere: true", "rule: normal"], /l.md:3:1: 'rule' contradicts/],
  ])
    refused("build l.md", message, { cwd: folder({ "l.md": lesson(...keys) }) });
});

test("a commented-out block reaches no format", () => {
  const block = "```marienbad\nexercises --seed secret\n```";
  for (const comment of [
    `<!--\n${block}\n-->`,
    `Words <!--\n${block}\n--> go on.`,
    `Words <!-- old\n\n${block}\n\n-->`,
    "Words <!-- exercises --seed secret --> go on.",
    "Words <!-- `{marienbad} 1 second` secret --> go on.",
    `- item\n  <!--\n${block}\n-->`,
    `> <!--\n> ${block.replaceAll("\n", "\n> ")}\n> -->`,
    "<!--\n::: {.solution}\nsecret\n:::\n-->",
  ])
    for (const format of ["html", "markdown", "latex", "text", "json"]) {
      const output = builtCleanly(lines("Before.", "", comment, "", "After."), format);
      assert.doesNotMatch(output, /secret|Exercise|&lt;!--/, `${format}: ${comment}`);
      if (format !== "json") assert.match(output, /Before\..*After\./s);
    }
});

test("nor does one in the title, or one that is never closed", () => {
  assert.doesNotMatch(builtCleanly("# T <!-- --seed secret -->\n", "html"), /secret/);
  const cwd = folder({
    "l.md": "A\n\n<!--\n```marienbad\nexercises --seed secret\n```\n[^a]: b\n",
  });
  for (const format of ["html", "markdown"])
    refused(`build l.md -f ${format}`, /^l.md:3:1: this comment is not closed/, { cwd });
});

test("other comments stay in Markdown, but not in an exam; code is no comment", () => {
  const text = lines("A `<!-- --seed a` b", "", "<!--more-->", "", "    <!-- marienbad -->");
  assert.equal(builtCleanly(text, "markdown"), text);
  assertHas(bodyOf("Type <!-- to start.\n\nKept.\n\n<!-- gone -->\n"), "to start", "Kept.");
  const cwd = folder({ "l.md": "Task. <!-- the answer is 7 -->\n" });
  assert.equal(attempt("build l.md --variants 2 -o a.md", { cwd }).status, 0);
  assert.doesNotMatch(read(cwd, "a.md"), /answer/);
});

test("a false span fails the build in any footnote", () => {
  const span = "`{marienbad} 1 second`";
  for (const [text, line] of [
    [`[^a]: ${span}`, 3],
    [`[^a]: First.\n\n    ${span}`, 5],
    [`> [^a]: ${span}`, 3],
    [`[^a]: See[^b].\n\n[^b]: ${span}`, 5],
    [`Used[^a].\n\n[^a]: One.\n\n[^a]: ${span}`, 7],
  ])
    refused(
      "build l.md",
      new RegExp(`l.md:${line}:\\d+: false claim`),
      { cwd: folder({ "l.md": `Text.\n\n${text}\n` }) },
      1,
    );
});

test("an unused footnote is left out of Markdown too", () => {
  const text = lines("A[^a].", "", "[^b]: secret", "", "    secret", "", "[^a]: Used.", "", "End.");
  assert.match(built(text, "markdown").output, /^A\[\^a\]\.\n+\[\^a\]: Used\.\n\nEnd\.\n$/);
  assert.match(warningsOf(text).join(), /^3: this footnote is left out[^\n]*twice$/);
});

test("no seed in the front matter reaches Markdown", () => {
  for (const keys of [
    "seed: secret",
    "Seed: |\n  secret\n  secret",
    "params:\n  exam-seed: secret\n  a: b",
    "base: &b {seed: secret}\n<<: *b",
    "# seed: secret",
  ]) {
    const cwd = folder({ "c/a.md": yaml("title: Č", keys, "date: 2026-01-31") });
    attempt("build c -f markdown -o out", { cwd });
    attempt("build c/a.md -o a.md", { cwd });
    for (const name of ["out/a/index.md", "a.md"]) {
      assert.doesNotMatch(read(cwd, name), /secret/);
      assert.match(read(cwd, name), /title: Č\n.*date: 2026-01-31\n---\n\nText\.\n$/s);
    }
  }
  const kept = yaml("title:   Nim  # a comment", "tags: [ a ]");
  assert.equal(builtCleanly(kept, "markdown"), kept);
});

const HIDE = "\\newcommand{\\hide}[1]{}\n\n";

test("a note of Beamer's, or a hiding macro that would be shown, stops any lesson", () => {
  for (const [text, line] of [
    ["Text.\n\\note{secret}", 2],
    ["\\note<2>[item]{secret}", 1],
    ["$x \\note{secret}$", 1],
    ["```{=latex}\n\\note{secret}\n```", 1],
    ["::: {#thm-a name='A \\note{secret}'}\nText.\n:::", 1],
    ["\\iffalse secret \\fi", 1],
    [`${HIDE}Text \\hide{secret}.`, 3],
    [`${HIDE}\\newcommand{\\aside}[1]{\\hide{#1}}\n\n\\aside{secret}`, 5],
    [`${HIDE}$\\hide{secret$`, 3],
    [`$\\hide{secret}$\n\n${HIDE}`, 1],
    ["\\def\\hide#1{}\n\n$\\hide{secret}$", 3],
    ["---\nheader-includes: \\newcommand{\\hide}[1]{}\n---\n$\\hide{secret}$", 4],
  ])
    for (const format of ["markdown", "html"]) {
      const { status, stderr } = attempt(`build l.md -f ${format}`, {
        cwd: folder({ "l.md": `${text}\n` }),
      });
      assert.equal(status, 2, text);
      assert.match(stderr, new RegExp(`^l.md:${line}:\\d+: (?!warning).*between :::`, "m"), text);
    }
  assertHas(builtCleanly("Write `\\note{x}`.\n", "markdown"), "\\note{x}");
});

test("what a macro hides in a formula is in no format", () => {
  const text = lines(
    `${HIDE}\\newcommand{\\pick}[2]{#1}`,
    "\\newcommand{\\fixed}{y\\hide{secret}}",
    "",
    "A $x \\hide{secret}$, $\\pick{z}{secret}$$\\hide{secret}$ and \\(\\fixed\\), $u  + v$.",
    "",
    "> $$\n> a \\hide{secret}\n> + b\n> $$ {#eq-a}",
    "",
    "```math\nc \\hide{secret}\n```",
    "",
    '::: {#thm-a name="$d \\hide{secret}$"}\nText.\n:::',
  );
  for (const format of ["html", "latex", "text", "json", "markdown"])
    assert.doesNotMatch(built(text, format).output, /secret/, format);
  const { output } = built(text, "markdown");
  assertHas(output, "A $x$, $z$ and \\(y\\), $u  + v$.", "```math\nc\n```", "$d$");
  assert.match(output, /> \$\$\n> a +\+ b \\tag\{1\}\n> \$\$/);
});

const box = (attributes, text) => `:::: {${attributes}}\n${text}\n::::\n\n`;
const EDITIONS = {
  "-f text": "handout",
  "-f markdown": "handout",
  "-f html": "html handout",
  "-f latex": "pdf latex handout",
  "-f html --slides": "html revealjs slides",
  "-f latex --slides": "pdf latex beamer slides",
};
const FORMATS = ["html", "pdf", "latex", "beamer", "revealjs", "slides", "handout"];
const marked = (text, mark) =>
  [...new Set(text.match(new RegExp(`(?<=${mark})[a-z]+`, "g")))].join(" ");

test("a box with a condition is in the formats that it names, and only there", () => {
  const text = FORMATS.map(
    (name) =>
      box(`.content-visible when-format="${name}"`, `ONLY${name}`) +
      box(`.content-hidden unless-format=${name}`, `SAME${name}`) +
      box(`.content-hidden when-format="${name}"`, `NOT${name}`) +
      box(`.content-visible unless-format="${name}"`, `ELSE${name}`),
  ).join("");
  const both = box(".content-visible when-format=html unless-format=slides", "BOTHhold");
  const cwd = folder({ "c/l.md": `## A\n\n${text}${both}` });
  for (const [options, names] of Object.entries(EDITIONS)) {
    const output = run(`build c/l.md --strict ${options}`, { cwd });
    const others = FORMATS.filter((name) => !names.split(" ").includes(name)).join(" ");
    assert.deepEqual(
      ["ONLY", "SAME", "NOT", "ELSE", "BOTH"].map((mark) => marked(output, mark)),
      [names, names, others, others, options === "-f html" ? "hold" : ""],
      options,
    );
  }
  run("build c -o site --with slides --strict", { cwd });
  run("build c -o notes.tex", { cwd });
  assert.deepEqual(
    ["site/l.html", "site/l-slides.html", "notes.tex"].map((name) =>
      marked(read(cwd, name), "ONLY"),
    ),
    ["html handout", "html revealjs slides", "pdf latex handout"],
  );
});

test("a condition never shows a solution or a note", () => {
  const text = ["content-visible when-format", "content-hidden when-format"]
    .flatMap((condition) => [`.${condition}=html`, `.${condition}=pdf`])
    .map(
      (condition) =>
        [".solution", ".notes", ".hidden", "collapse=true"]
          .map(
            (kind) => box(`${condition} ${kind}`, "secret") + box(`${kind} ${condition}`, "secret"),
          )
          .join("") +
        box(condition, "Shown.\n\n::: {.solution}\nsecret\n:::") +
        box(".solution", `::: {${condition}}\nsecret\n:::`),
    );
  const cwd = folder({ "l.md": yaml("solutions: false") + text.join("") });
  for (const options of Object.keys(EDITIONS)) {
    const output = run(`build l.md ${options}`, { cwd });
    assert.deepEqual([/Shown/.test(output), /secret/.test(output)], [true, false], options);
  }
  for (const slip of [".answer", "#answer-1"])
    refused("build l.md -f html", /^l.md:6:1: (?!warning)/m, {
      cwd: folder({
        "l.md":
          yaml("solutions: false") + box(`${slip} .content-visible when-format=html`, "secret"),
      }),
    });
});

test("a key has the tasks of its paper, whatever its own format", () => {
  const task = (name) =>
    box(`#exr-${name} points=1 .content-visible when-format=${name}`, `ONLY${name}`);
  const cwd = folder({ "l.md": task("pdf") + task("html") });
  run("build l.md -o paper.tex --key key.html", { cwd });
  for (const name of ["paper.tex", "key.html"])
    assert.equal(marked(read(cwd, name), "ONLY"), "pdf");
});

test("any other condition is an error", () => {
  for (const [text, message] of [
    [box(".content-hidden when-profile=teacher", "A"), /no condition 'when-profile'/],
    [box(".content-visible unless-meta=x", "A"), /no condition 'unless-meta'/],
    [box(".content-hidden if-format=html", "A"), /no condition 'if-format'/],
    [box(".content-hidden when-format=docx", "A"), /takes html, .* not 'docx'/],
    [box('.content-visible when-format="html,pdf"', "A"), /not 'html,pdf'/],
    [box(".content-hidden when-format", "A"), /not ''/],
    [box(".notes when-format=html", "A"), /needs one of the classes/],
    [box(".content-visible when-format=html when-format=pdf", "A"), /given twice/],
    ["[A]{.content-visible when-format=html}", /would be shown as text/],
    ["## A {.content-visible when-format=html}", /would hide nothing here/],
  ])
    refused("build l.md", new RegExp(`^l.md:1:\\d+: (?!warning).*${message.source}`, "m"), {
      cwd: folder({ "l.md": text }),
    });
});
