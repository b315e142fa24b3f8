// marienbad.sty and marienbad.lua, in the tools that they are for.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  attempt,
  build,
  folder,
  needs,
  read,
  root,
  run,
  sample,
  spaced,
  spawn,
  succeeded,
  which,
} from "./support.js";

needs("pandoc", "pdflatex", "lualatex", "xelatex", "latexmk", "pdftotext", "rsvg-convert", "unzip");
const env = { ...process.env, PATH: `${build}:${process.env.PATH}` };

function project(files = {}) {
  const cwd = folder(files);
  for (const name of ["marienbad.sty", "marienbad.lua"])
    fs.copyFileSync(path.join(root, "templates", name), path.join(cwd, name));
  fs.cpSync(sample("tools"), cwd, { recursive: true, force: false });
  return cwd;
}
const tool = (cwd, line) => spawn(line.split(" ")[0], line.split(" ").slice(1), { cwd, env });
const textOf = (cwd, name) => spaced(succeeded(tool(cwd, `pdftotext ${name} -`)).normalize());
const edit = (cwd, name, from, to) =>
  fs.writeFileSync(path.join(cwd, name), read(cwd, name).replace(from, to));
function typeset(cwd, engine = "pdflatex") {
  const log = succeeded(tool(cwd, `${engine} -interaction=nonstopmode -halt-on-error notes`));
  return { warns: /Run `marienbad latex/.test(log), text: textOf(cwd, "notes.pdf") };
}
const markers = ({ text }) => text.match(/\[marienbad: \?\?\]/g)?.length ?? 0;
const count = (text, part) => text.split(part).length - 1;

test("LaTeX shows a marker until a request is answered, and again once it is out of date", () => {
  const cwd = project();
  const first = typeset(cwd);
  assert.deepEqual([first.warns, markers(first)], [true, 6]);
  run("latex notes.tex", { cwd });
  edit(cwd, "notes.tex", "\\section{Nim-součet}", "Úvod.\n\n\\section{Nim-součet}");
  const second = typeset(cwd);
  assert.deepEqual([second.warns, markers(second)], [false, 0]);
  assert.match(second.text, /1 ⊕ 5 = 4.*Půlení: pozice \(10\).*v pozici \(9\) vyhrává druhý/);

  edit(cwd, "notes.tex", "n / 2", "n / 9"); // which the lines after it rest on
  const third = typeset(cwd);
  assert.deepEqual([third.warns, markers(third)], [true, 3]);
  assert.match(third.text, /1 ⊕ 5 = 4/);
  assert.doesNotMatch(third.text, /Půlení: pozice|vyhrává druhý/);
  const refusal = attempt("latex notes", { cwd });
  assert.equal(refusal.status, 1);
  assert.match(refusal.stderr, /^notes\.tex:20:\d+: false claim/);

  edit(cwd, "notes.tex", "n / 9", "n / 2");
  edit(cwd, "notes.tex", "known=nim", "known=nim,misere");
  assert.equal(markers(typeset(cwd)), 6);
});

test("latexmk runs the program by the sample's rule", () => {
  const cwd = project();
  succeeded(tool(cwd, "latexmk -pdf -interaction=nonstopmode notes"));
  assert.match(textOf(cwd, "notes.pdf"), /Půlení: pozice \(10\)/);
});

test("Beamer's overlays repeat an answer, and an error names its line in an included file", () => {
  const cwd = project({
    "notes.tex":
      "\\documentclass{beamer}\\usepackage[english]{babel}\\usepackage{marienbad}\n\\begin{document}\\input{part}\\end{document}\n",
    "part.tex":
      "\\begin{frame}{\\marienbadspan{2 xor 3}}\n\\marienbad{moves={n -> n - 1 if n \\% 3 > 0 # T} 2 --only rules,answer}\n\\pause\nThen $x = \\marienbadspan{mex 0 2}$.\n\\end{frame}\n".replace(
        "#",
        "\\#",
      ),
  });
  typeset(cwd);
  run("latex notes.tex", { cwd });
  const { text, warns } = typeset(cwd);
  assert.deepEqual(
    [warns, count(text, "The second player wins"), count(text.replaceAll(" ", ""), "2⊕3=1")],
    [false, 2, 2],
  );
  edit(cwd, "part.tex", "} 2 --only", "} two --only");
  typeset(cwd);
  assert.match(
    attempt("latex notes.tex", { cwd }).stderr,
    /^part\.tex:2:\d+: 'two' is not a number/,
  );
});

for (const engine of ["lualatex", "xelatex"])
  test(`${engine} keeps the Czech letters of a handout, of slides and of answers`, () => {
    for (const options of ["", " --slides"]) {
      const cwd = folder();
      run(`3 3 2 -o notes.tex${options}`, { cwd });
      assert.match(typeset(cwd, engine).text, /třetí.*Vyhraje první hráč/);
    }
    const cwd = project();
    edit(cwd, "notes.tex", /\\usepackage\[T1\].*\n.*\n/, "");
    typeset(cwd, engine);
    run("latex notes", { cwd });
    assert.match(typeset(cwd, engine).text, /Půlení: pozice.*Vyhraje první hráč/);
  });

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

test("in both tools, chosen tasks with points need a seed", () => {
  const line = "exercises --count 1 --points 2";
  const shown = front("solutions: true");
  assertStops(filtered(shown + block(line)), /^notes.qmd:6:1: .*give this line a --seed/);
  assert.match(succeeded(filtered(shown + block(`${line} --seed s`))), /2.body/);
  const cwd = project({
    "notes.tex": `\\documentclass{article}\\usepackage{marienbad}\n\\begin{document}\n\\marienbad{${line}}\n\\end{document}\n`,
  });
  typeset(cwd);
  assert.match(attempt("latex notes", { cwd }).stderr, /^notes.tex:3:.*give this line a --seed/);
  edit(cwd, "notes.tex", line, `${line} --seed s`);
  typeset(cwd);
  run("latex notes", { cwd });
  assert.match(typeset(cwd).text, /\(2 (body|points)\)/);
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
