// marienbad.lua, in the tools that it is for.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { count, edit, project, textOf, tool } from "./hosts.js";
import { attempt, needs, read, run, spaced, succeeded, which } from "./support.js";

needs("pandoc", "pdflatex", "pdftotext", "rsvg-convert", "unzip");

const PANDOC = "pandoc -L marienbad.lua -f markdown notes.qmd";

function assertPage(html) {
  for (const asset of [
    "// Reveals a walkthrough one step",
    "globalThis.nimModule =",
    "/* Everything is scoped to .nim",
  ])
    assert.equal(count(html, asset), 1, asset);
  assert.match(spaced(html), /1 ⊕ 5 = 4.*Halving: position.*class="nim-take"/);
  assert.doesNotMatch(html, /\{marienbad\}|define halve/);
}

function assertWordFile(cwd) {
  const xml = succeeded(tool(cwd, "unzip -p notes.docx word/document.xml"));
  assert.ok(count(xml, "<w:tbl>") >= 1);
  assert.equal(count(xml, "<w:drawing>"), 4);
  assert.match(succeeded(tool(cwd, "unzip -l notes.docx")), /\.png/);
}

test("pandoc makes pages, slides, PDFs and Word files", () => {
  const cwd = project();
  assertPage(succeeded(tool(cwd, `${PANDOC} -s`)));
  assertPage(succeeded(tool(cwd, `${PANDOC} -s -t revealjs`)));
  for (const format of ["latex", "beamer"]) {
    succeeded(tool(cwd, `${PANDOC} -t ${format} -o notes.pdf`));
    assert.match(textOf(cwd, "notes.pdf"), /1 ⊕ 5 = 4.*Halving: position.*The first player wins/);
  }
  succeeded(tool(cwd, `${PANDOC} -o notes.docx`));
  assertWordFile(cwd);
});

const block = (line) => `\`\`\`marienbad\n${line}\n\`\`\`\n\n`;
const box = (attributes, text) => `::: ${attributes}\n${text}\n:::\n\n`;
const front = (keys) => `---\n${keys}\n---\n\n`;
const filtered = (text, options = "-t plain") =>
  tool(project({ "notes.qmd": text }), `${PANDOC} ${options}`);

function assertStops(result, pattern) {
  assert.match(result.stderr, pattern);
  assert.deepEqual([result.status, result.stdout], [1, ""]);
}

test("the filter explains a thing once, and stops at a false claim", () => {
  const twice = succeeded(
    filtered(`---\nlang: en-GB\n---\n\n${block("take=1,2 5")}Text.\n\n${block("take=1,3 6")}`),
  );
  assert.equal(count(spaced(twice), "the player to move wins) if"), 1);
  const wrong = filtered("One.\n\nSo `{marienbad} 3 3 2 to 2 3 2` wins.\n");
  assert.deepEqual([wrong.status, wrong.stdout], [1, ""]);
  assert.match(wrong.stderr, /^notes\.qmd:3:\d+: false claim: the move loses/);
});

test("the filter refuses whatever build would not show the solutions of", () => {
  const solution = box("solution", "SECRET");
  for (const [start, place] of [
    [front("solutions: false"), ":2:1"],
    [front("title: T\nSolutions: Ne"), ":3:1"],
    [front("params: {solutions: false}"), ":2:1"],
    [front("Points: 20"), ":2:1"],
    [box("{.exercise points=2}", "Who wins?"), ":1:1"],
    [box("{#exr-a Points=2}", "Who wins?"), ":1:1"],
    [`Text.\n\n${block("exercises --points 2 --seed s")}`, ":4:1"],
    [box("{#exr-a points=2", "Who wins?"), ""],
    ["+++\nsolutions = false\n+++\n\n", ""],
  ]) {
    const cwd = project({ "notes.qmd": start + solution });
    assert.doesNotMatch(attempt("build notes.qmd", { cwd }).stdout, /SECRET/);
    assertStops(tool(cwd, PANDOC), new RegExp(`^notes.qmd${place}: .*cannot hide a solution`));
  }
  assertStops(filtered(`## Task {body=2}\n\n${solution}`), /cannot hide a solution/);
  assertStops(filtered(solution, "-M solutions=false"), /cannot hide a solution/);
  assertStops(filtered(front("řešení: ne") + solution), /^notes.qmd:2:1: .*would hide nothing/);
  const shown = front("solutions: ano") + box("{#exr-a points=2}", "Who wins?") + solution;
  assert.match(succeeded(filtered(shown)), /SECRET/);
});

test("a document with no request comes through the filter as it is", () => {
  const text = front("title: T\nlang: de") + "[Text]{.mark}\n\n" + box("solution", "Shown.");
  const cwd = project({ "notes.qmd": text });
  for (const format of ["html", "latex"])
    assert.equal(
      succeeded(tool(cwd, `${PANDOC} -s -t ${format}`)),
      succeeded(tool(cwd, `pandoc -f markdown notes.qmd -s -t ${format}`)),
    );
  const german = `${text}\`{marienbad} 1 1 second\``;
  assertStops(filtered(german), /'de'/);
  const english = german.replace("title: T", "marienbad: {lang: en}");
  assert.match(succeeded(filtered(english)), /the second player wins/);
});

test("the filter reads the rule of play as build does", () => {
  const claim = "`{marienbad} 1 1 first`\n";
  for (const key of ['misere: "true"', "misere: ano", "Betl: yes", "pravidlo: misère"])
    assert.match(succeeded(filtered(front(key) + claim)), /první hráč/);
  for (const [key, cause] of [
    ["game: kayles", /^notes.qmd:2:1: .*name the game before each position/],
    ["misere: snad", /^notes.qmd:2:1: 'misere' takes false or true/],
    ["params:\n  misere: true", /^notes.qmd:3:3: under another key/],
    ["misere: ne", /false claim/],
  ])
    assertStops(filtered(front(key) + claim), cause);
});

test("pandoc leaves out hidden boxes, and notes outside slides", () => {
  const text =
    front("lang: en") +
    "## Slide\n\nSHOWN\n\n" +
    box("hidden", `SECRET\n\n${box("remark", "SECRET `{marienbad} 77 78`")}`) +
    box("{.Content-Hidden}", `SECRET\n\n${block("take=1,2 5")}`) +
    box("remark", `- ITEM\n\n  ::: hidden\n  SECRET\n  :::\n\n\`{marienbad} 1 xor 5\`\n`) +
    box("Notes", "SPOKEN `{marienbad} 2 xor 3`");
  for (const format of ["plain", "html", "latex", "revealjs", "beamer"]) {
    const output = succeeded(filtered(text, `-t ${format}`));
    assert.match(output, /SHOWN.*ITEM.*= 4/s);
    assert.doesNotMatch(output, /SECRET|77,/);
    const isSlides = format === "revealjs" || format === "beamer";
    assert.equal(/(<aside class="notes">|\\note\{)\s*(<p>)?SPOKEN/.test(output), isSlides);
    assert.equal(output.includes("SPOKEN"), isSlides);
  }
  const after = succeeded(filtered(text + block("take=1,3 6")));
  assert.equal(count(spaced(after), "the player to move wins) if"), 1);
  assertStops(filtered(box("hidden", "`{marienbad} 1 1 first`")), /false claim/);
  for (const other of ["## SECRET {.hidden}", "[SECRET]{.content-hidden}"])
    assertStops(filtered(`Text.\n\n${other}\n`), /^notes.qmd:3:1: .*hides only a box/);
});

test("under pandoc a box obeys its format as in build", () => {
  const text =
    box('{.content-hidden when-format="beamer"}', "NOTBEAMER") +
    box("{.content-visible when-format=html}", "WEB") +
    box("{.content-visible when-format=pdf}", "PRINT") +
    box("{.content-hidden unless-format=slides}", "SLIDES") +
    box("{.content-visible when-format=handout}", "HANDOUT") +
    box("{.hidden .content-visible when-format=html}", "SECRET");
  const cwd = project({ "notes.qmd": text });
  const shown = (output) => output.match(/NOTBEAMER|WEB|PRINT|SLIDES|HANDOUT|SECRET/g).join(" ");
  for (const [writer, options, words] of [
    ["plain", "-f text", "NOTBEAMER HANDOUT"],
    ["html", "-f html --fragment", "NOTBEAMER WEB HANDOUT"],
    ["latex", "-f latex --fragment", "NOTBEAMER PRINT HANDOUT"],
    ["revealjs", "-f html --slides", "NOTBEAMER WEB SLIDES"],
    ["beamer", "-f latex --slides", "PRINT SLIDES"],
  ]) {
    assert.equal(shown(succeeded(tool(cwd, `${PANDOC} -t ${writer}`))), words, writer);
    assert.equal(shown(run(`build notes.qmd ${options}`, { cwd })), words, options);
  }
  assert.equal(shown(succeeded(tool(cwd, `${PANDOC} -t slidy`))), "NOTBEAMER SLIDES");
  const unknown = box("{.content-visible when-profile=key}", "SECRET");
  assertStops(filtered(text + unknown), /^notes.qmd:25:1: .*no condition 'when-profile'/);
});

test("a filter that sends requests alone is told to be replaced", () => {
  const result = attempt("answer -f html --lang=en", { input: "span 1 0 notes.md\n1 2\n" });
  assert.match(result.stderr, /marienbad.lua belongs to another version.*replace it/);
  assert.deepEqual([result.status, result.stdout], [2, ""]);
});

test("chosen tasks with points need a seed", () => {
  const line = "exercises --count 1 --points 2";
  const shown = front("solutions: true");
  assertStops(filtered(shown + block(line)), /^notes.qmd:6:1: .*give this line a --seed/);
  assert.match(succeeded(filtered(shown + block(`${line} --seed s`))), /2.body/);
});

// Debian has no Quarto, so tests/run installs it only where there is micromamba.
test("Quarto does the same, and Typst", { skip: !which("quarto") }, () => {
  const cwd = project();
  const render = (format) => tool(cwd, `quarto render notes.qmd -t ${format}`);
  succeeded(render("html"));
  assertPage(read(cwd, "notes.html"));
  succeeded(render("docx"));
  assertWordFile(cwd);
  succeeded(render("typst"));
  assert.match(textOf(cwd, "notes.pdf"), /Table 1.*nim-sum.*Halving: position/);
  edit(cwd, "notes.qmd", "halve 10 to 9", "halve 9 to 8");
  const wrong = render("html");
  assert.notEqual(wrong.status, 0);
  assert.match(wrong.stderr, /notes\.qmd:\d+:\d+: false claim/);
  const filter = "filters: [marienbad.lua]";
  const write = (text) => fs.writeFileSync(path.join(cwd, "notes.qmd"), text);
  write(front(filter) + box("{#exr-a points=2}", "Who wins?") + box("solution", "SECRET"));
  assert.match(render("html").stderr, /cannot hide a solution/);
  const hidden = box('{.content-hidden when-format="html"}', "SECRET `{marienbad} 2 xor 3`");
  write(`${front(`${filter}\nbetl: ano`)}${hidden}\`{marienbad} 1 1 first\`\n`);
  succeeded(render("html"));
  assert.match(read(cwd, "notes.html"), /first player wins/);
  assert.doesNotMatch(read(cwd, "notes.html"), /SECRET/);
});

test("options may be lists and flags, and a Slovak document gets Czech", () => {
  const options = "lang: sk\nmarienbad:\n  known: [rules, binary]\n  misere: true";
  const text = spaced(succeeded(filtered(front(options) + block("1 1"))));
  assert.match(text, /betlov.*první hráč/);
  assert.doesNotMatch(text, /Dva hráči se střídají/);
});

test("our headings take no numbers from the author's", () => {
  const source = `# Nim\n\n${block("1 5 7")}## Own\n`;
  const cwd = project({ "notes.qmd": source });
  succeeded(tool(cwd, `${PANDOC} --number-sections -o notes.docx`));
  const xml = succeeded(tool(cwd, "unzip -p notes.docx word/document.xml"));
  assert.deepEqual(xml.match(/>\d+\.\d[\d.]*</g), [">1.1<"]);
});

test(
  "in Quarto's book a game holds for later chapters, and sections keep their numbers",
  { skip: !which("quarto") },
  () => {
    const cwd = project({
      "_quarto.yml":
        "project: {type: book}\nbook: {title: Games, chapters: [index.qmd, more/play.qmd]}\nlang: en\nfilters: [marienbad.lua]\n",
      "index.qmd": `# Rules\n\n${block("define halve moves={n -> n - 1; n -> n / 2}")}`,
      "more/play.qmd": "# Play\n\nHere `{marienbad} halve 9 P`.\n",
    });
    succeeded(tool(cwd, "quarto render --to html"));
    assert.match(spaced(read(cwd, "_book/more/play.html")), /second player wins from/);
    const keys = "lang: en\nnumber-sections: true\ntoc: true\nfilters: [marienbad.lua]";
    const notes = project({ "notes.qmd": `${front(keys)}# Nim\n\n${block("1 5 7")}## Own\n` });
    succeeded(tool(notes, "quarto render notes.qmd --to typst"));
    assert.deepEqual(textOf(notes, "notes.pdf").match(/\b1\.\d\S* \w+/g), ["1.1 Own", "1.1 Own"]);
  },
);

test("within the author's theorem and proof, ours have no label", () => {
  const boxed = (name, piece) =>
    `::: {${name}}\n\`\`\`marienbad\ntheory theorem --only ${piece} --known nim\n\`\`\`\n:::\n\n`;
  const cwd = project({
    "a.md": `---\nlang: en\nfilters: [marienbad.lua]\n---\n\n${boxed("#thm-a", "statement")}${boxed(".proof", "proof")}`,
  });
  const labels = (text) => [/Theorem/g, /Proof\./g].map((label) => text.match(label)?.length ?? 0);
  assert.deepEqual(labels(run("build a.md -f text", { cwd })), [1, 1]);
  assert.deepEqual(labels(succeeded(tool(cwd, "pandoc -L marienbad.lua a.md -t plain"))), [0, 0]);
  if (!which("quarto")) return;
  succeeded(tool(cwd, "quarto render a.md -t html"));
  const page = read(cwd, "a.html").replace(/<(script|style)[^]*?<\/\1>|<[^>]*>/g, "");
  assert.deepEqual(labels(page), [1, 1]);
});

test(
  "Quarto sets Typst before another format, and runs our proof into its own",
  { skip: !which("quarto") },
  () => {
    const cwd = project({
      "a.qmd":
        "---\nlang: en\nfilters: [marienbad.lua]\nformat: {typst: {keep-typ: true}, docx: default, latex: default}\n---\n\n" +
        "```marienbad\n5 9 --only figure,table,answer\n```\n\n" +
        "::: {.proof}\n```marienbad\ntheory theorem --only proof\n```\n:::\n",
    });
    succeeded(tool(cwd, "quarto render a.qmd"));
    assert.match(textOf(cwd, "a.pdf"), /Lines join.*nim-sum 12.*first player wins/);
    assert.match(read(cwd, "a.typ"), /breakable: false.*table\.footer.*stroke: \(left/s);
    assert.match(read(cwd, "a.tex"), /\\begin\{proof\}\s*\{\\def\\nimlast\{\\qedhere\}/);
  },
);

test("in DOCX a column is as wide as its text, and in a box our heading is a line of text", () => {
  const cwd = project({
    "a.md":
      "---\nlang: en\n---\n\n::: {.theorem}\n~~~marienbad\nvalues kayles --max 11\n~~~\n:::\n",
  });
  succeeded(tool(cwd, "pandoc -L marienbad.lua a.md -o a.docx"));
  const xml = succeeded(tool(cwd, "unzip -p a.docx word/document.xml"));
  const strip = xml.match(/<w:tblGrid>.*?<\/w:tblGrid>/gs).at(-1);
  const [names, ...values] = [...strip.matchAll(/w:w="(\d+)"/g)].map(([, width]) => Number(width));
  assert.ok(values.length === 12 && values.every((width) => names > 3 * width));
  assert.match(succeeded(tool(cwd, "pandoc -L marienbad.lua a.md -t gfm")), /^\*\*Kayles/m);
});
