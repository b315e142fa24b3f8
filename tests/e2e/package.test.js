// marienbad.sty, in documents as lecturers have them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { count, edit, project, textOf, tool } from "./hosts.js";
import { attempt, folder, needs, read, root, run, succeeded } from "./support.js";

needs("pdflatex", "lualatex", "xelatex", "latexmk", "pdftotext");

function typeset(cwd, engine = "pdflatex") {
  const log = succeeded(tool(cwd, `${engine} -interaction=nonstopmode -halt-on-error notes`));
  return { warns: /Run `marienbad latex/.test(log), text: textOf(cwd, "notes.pdf") };
}
const markers = ({ text }) => text.match(/\[marienbad: \?\?\]/g)?.length ?? 0;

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

const document = (kind, preamble, body) =>
  `\\documentclass{${kind}}\n${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;
const OURS = "\\usepackage{marienbad}";

// The text after one cycle, in which every request must be answered.
function cycled(files, engine) {
  const cwd = project(typeof files === "string" ? { "notes.tex": files } : files);
  typeset(cwd, engine);
  run("latex notes.tex", { cwd });
  const result = typeset(cwd, engine);
  assert.deepEqual([result.warns, markers(result)], [false, 0], result.text);
  return { cwd, text: result.text };
}

function failure(source) {
  const cwd = project({ "notes.tex": source });
  typeset(cwd);
  const { status, stderr } = attempt("latex notes.tex", { cwd });
  assert.equal(status, 2);
  return stderr;
}

test("under another job name, each of two documents finds its own answers", () => {
  const { cwd } = cycled({
    "notes.tex": document("article", OURS, "\\marienbad{1 2 --only answer}"),
    "other.tex": document("article", OURS, "\\marienbad{3 3 --only answer}"),
  });
  succeeded(tool(cwd, "pdflatex -interaction=nonstopmode other"));
  run("latex other", { cwd });
  const uploaded = fs.readdirSync(cwd).filter((name) => /\.(tex|sty|mba)$/.test(name));
  const overleaf = folder(Object.fromEntries(uploaded.map((name) => [name, read(cwd, name)])));
  for (const [name, answer] of [
    ["notes", /first player wins/],
    ["other", /second player wins/],
  ]) {
    succeeded(tool(overleaf, `pdflatex -interaction=nonstopmode -jobname=output ${name}`));
    assert.match(textOf(overleaf, "output.pdf"), answer);
  }
});

test("a request may be set several times, or copied to before its definition", () => {
  const { cwd, text } = cycled(
    document(
      "book",
      `\\usepackage{tabularx,pgffor,hyperref}${OURS}`,
      `\\tableofcontents\\marienbad{define halve moves={n -> n - 1; n -> n / 2}}
\\chapter{Why \\marienbadspan{halve 9 P}}
\\begin{tabularx}{\\linewidth}{XX}\\marienbad{1 2 --only answer} & \\marienbadspan{2 xor 3}\\end{tabularx}
\\foreach \\n in {4,6}{\\expanded{\\marienbadspan{1 xor \\n}}; }\\newpage\\marienbad{3 3 --only answer}`,
    ),
  );
  assert.equal(count(text, "the second player wins from (9)"), 3); // with the running head
  assert.match(text.replaceAll(" ", ""), /2⊕3=1.*1⊕4=5;1⊕6=7/);
  edit(cwd, "notes.tex", "halve 9 P", "halve 10 N"); // while the contents still have the old one
  typeset(cwd);
  run("latex notes", { cwd });
  assert.equal(markers(typeset(cwd)), 0);
});

test("a chapter that is left out still lends its definitions", () => {
  const { cwd, text } = cycled({
    "notes.tex": document("report", `${OURS}\\includeonly{two}`, "\\include{one}\\include{two}"),
    "one.tex":
      "% \\marienbad{define odd nothing}\n\\marienbad{define odd\n moves={n -> n - 1 if n \\% 2 = 1}}",
    "two.tex": "\\marienbadspan{odd 4 P}",
  });
  assert.match(text, /second player wins from \(4\)/);
  edit(cwd, "one.tex", "= 1", "= 0");
  assert.equal(markers(typeset(cwd)), 1);
});

test("what a solution or an unprinted box explains is explained again", () => {
  for (const [kind, hidden] of [
    ["exam", "\\begin{solution}\\marienbad{kayles 11}\\end{solution}"],
    ["article", "\\setbox0\\vbox{\\marienbad{kayles 11}}"],
  ]) {
    const { text } = cycled(document(kind, OURS, `${hidden}\n\nNow: \\marienbad{kayles 5}`));
    assert.match(text, /Pins stand in rows/);
    assert.doesNotMatch(text, /above|\(11\)/);
  }
});

test("it works beside other packages in either order, and in classes with few headings", () => {
  const body =
    "\\ifdefined\\section\\section{A}\\fi\\marienbad{theory theorem}\\marienbad{values kayles --max 200}";
  for (const [kind, preamble, engine] of [
    ["article", `${OURS}\\usepackage[table]{xcolor}\\usepackage{hyperref,cleveref}`],
    ["article", `\\usepackage{arydshln,cleveref}${OURS}`],
    ["article", `\\usepackage{unicode-math}${OURS}`, "lualatex"],
    ["tufte-handout", OURS],
    ["letter", OURS],
  ])
    assert.match(cycled(document(kind, preamble, body), engine).text, /The first player wins/);
});

test("figures fit a frame, and options may be lists and flags", () => {
  const { cwd, text } = cycled(
    document(
      "beamer",
      "\\usepackage[known={rules,binary},misere=true,lang=cs]{marienbad}",
      ["2 4 7", "wythoff 7 9", "13 22 27 9"]
        .map((line) => `\\begin{frame}[allowframebreaks]{A}\\marienbad{${line}}\\end{frame}`)
        .join("\n"),
    ),
  );
  assert.doesNotMatch(read(cwd, "notes.log"), /Overfull \\vbox/);
  assert.match(text, /betlov/);
  assert.doesNotMatch(text, /Dva hráči se střídají/);
});

test("an error names the lecturer's own line and its cause", () => {
  const frame = "\\begin{frame}[fragile]{A}\n\\verb|x|\n\\marienbad{1 two}\n\\end{frame}";
  assert.match(failure(document("beamer", OURS, `\n${frame}`)), /^notes\.tex:7:12: 'two' is not/);
  assert.match(
    failure(document("article", `${OURS}\\def\\n{3}`, "\\marienbadspan{1 xor \\n}")),
    /^notes\.tex:4:\d+: macros such as \\n are not expanded/,
  );
  assert.match(
    failure(document("article", "\\usepackage[colour]{marienbad}", "A")),
    /^notes\.tex: .*--colour/,
  );
  const cwd = folder({ "notes.mbq": "options --lang=cs\nspan 2 4 notes.tex\n1 xor 5\n" });
  assert.match(attempt("latex notes", { cwd }).stderr, /marienbad.sty belongs to another version/);
  fs.writeFileSync(path.join(cwd, "notes.mbq"), "package 2 KEY lang=en\n");
  assert.match(attempt("latex notes", { cwd }).stderr, /LaTeX stopped before the end/);
});

test("chosen tasks with points need a seed", () => {
  const line = "exercises --count 1 --points 2";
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

test("a piece may open the author's theorem, proof or item", () => {
  const within = (name, line) => `\\begin{${name}}\\marienbad{${line}}\\end{${name}}`;
  const { cwd, text } = cycled(
    document(
      "article",
      `\\usepackage{amsthm}\\newtheorem{claim}{Claim}${OURS}`,
      within("claim", "theory theorem --only statement --known nim") +
        within("proof", "theory theorem --only proof --known nim") +
        within("claim", "1 2 --only answer") +
        "\\begin{enumerate}\\item\\marienbad{3 3 --only answer}\\end{enumerate}",
    ),
  );
  assert.doesNotMatch(read(cwd, "notes.log"), /Overfull \\hbox/);
  assert.match(text, /Claim 1\.\s+(?!Theorem)\w.*Proof\..*Claim 2\.\s+The first player/s);
  assert.doesNotMatch(text, /Theorem|Proof\.\s+Proof/);
});

test("latexmk answers the second document of a folder too", () => {
  const cwd = folder({
    "a.tex": document("article", OURS, "\\marienbadspan{1 xor 5}"),
    "b.tex": document("article", OURS, "\\marienbadspan{1 xor 6}"),
    latexmkrc: read(root, "samples/tools/latexmkrc"),
    "marienbad.sty": read(root, "templates/marienbad.sty"),
  });
  for (const name of ["a", "b"]) succeeded(tool(cwd, `latexmk -pdf ${name}`));
  assert.match(textOf(cwd, "b.pdf"), /= ?7/);
});

test("the author's theorem holds only the claim, and the square ends the proof's last line", () => {
  const { cwd, text } = cycled(
    document(
      "article",
      `\\usepackage{amsthm}\\renewcommand\\qedsymbol{QED}\\newtheorem{claim}{Claim}${OURS}`,
      "\\marienbad{theory grundy --only terms}\n" +
        "\\begin{claim}\\marienbad{theory grundy --only statement}\\end{claim}\n" +
        "\\begin{proof}\n\\marienbad{theory grundy --only proof}\n\\end{proof}\n" +
        "\\begin{proof}\\marienbad{theory lemma --only proof} My own end.\\end{proof}",
    ),
  );
  assert.match(text, /^The mex.*Claim 1\. The Grundy value of a sum/);
  const lines = succeeded(tool(cwd, "pdftotext -layout notes.pdf -")).match(/.*QED/g);
  assert.deepEqual(
    lines.map((line) => [/\w\. +QED/.test(line), line.includes("My own end")]),
    [
      [true, false],
      [true, true],
    ],
  );
});

test("a walkthrough's heading joins the label of the author's example", () => {
  const body = "\\begin{example}\\marienbad{1 2}\\end{example}";
  const { cwd } = cycled(
    document("article", `\\usepackage{amsthm}\\newtheorem{example}{Example}${OURS}`, body),
  );
  assert.match(
    succeeded(tool(cwd, "pdftotext -layout notes.pdf -")),
    /Example 1\. +Position \(1, 2\)/,
  );
});

test("no line is cut short before a formula, or broken after a hyphen or before a number's stop", () => {
  const pages = ["3 5 7", "9 12 14", "5 6 7 9 --detail full"].flatMap((position) =>
    [26, 29, 32, 35].map(
      (width) =>
        `\\begin{minipage}{${width}em}\\marienbad{${position} --detail full}\\end{minipage}\\newpage\n`,
    ),
  );
  const { cwd } = cycled(
    document(
      "article",
      `\\usepackage[paperheight=90cm]{geometry}\\usepackage[czech]{babel}${OURS}`,
      pages.join(""),
    ),
  );
  const set = succeeded(tool(cwd, "pdftotext -raw notes.pdf -")).normalize();
  assert.ok(count(set, "im-součet je") + count(set, "im-součet\nje") >= pages.length);
  assert.equal(set.match(/^.{0,20} je\n\d+ ⊕|\b([Nn]im|[NP])-\n|.*\n\d+\. [A-Z].*/gm), null);
});
