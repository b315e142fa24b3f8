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

test("the filter explains a thing once, and stops at a false claim or a solution to hide", () => {
  const block = (line) => `\`\`\`marienbad\n${line}\n\`\`\`\n\n`;
  const filtered = (text) => tool(project({ "notes.qmd": text }), `${PANDOC} -t plain`);
  const twice = succeeded(
    filtered(`---\nlang: en-GB\n---\n\n${block("take=1,2 5")}Text.\n\n${block("take=1,3 6")}`),
  );
  assert.equal(count(spaced(twice), "a win for the Next player"), 1);
  const wrong = filtered("One.\n\nSo `{marienbad} 3 3 2 to 2 3 2` wins.\n");
  assert.deepEqual([wrong.status, wrong.stdout], [1, ""]);
  assert.match(wrong.stderr, /^notes\.qmd:3:\d+: false claim: the move loses/);
  for (const start of [
    "---\nsolutions: false\n---\n\n",
    "::: {.exercise points=2}\nWho wins?\n:::\n\n",
  ]) {
    const exam = filtered(`${start}::: solution\n${block("1 2")}:::\n`);
    assert.deepEqual([exam.status, exam.stdout], [1, ""]);
    assert.match(exam.stderr, /cannot hide a solution/);
  }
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
});
