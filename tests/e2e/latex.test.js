import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  KINDS,
  PNG,
  attempt,
  filesIn,
  folder,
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

const textOf = (cwd, name) => succeeded(spawn("pdftotext", [name, "-"], { cwd }));

function assertCompilesCleanly(cwd, name) {
  succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", name], { cwd }));
  assert.deepEqual(
    read(cwd, name.replace(".tex", ".log")).match(
      /^(Overfull|Missing character|LaTeX Font Warning).*/gm,
    ),
    null,
    name,
  );
}

test("the sample course compiles with no missing glyph or overfull line", () => {
  for (const lesson of filesIn(sample("course"))) {
    const cwd = folder();
    run(["build", sample(`course/${lesson}`), "-o", "lesson.tex"], { cwd });
    assertCompilesCleanly(cwd, "lesson.tex");
  }
});

test("so do the fragments of every kind of document, together in a document of one's own", () => {
  for (const [lang, babel] of [
    ["cs", "czech"],
    ["en", "english"],
  ]) {
    const cwd = folder({
      "own.tex": `\\documentclass[11pt]{article}\\usepackage[T1]{fontenc}\\usepackage{lmodern}\\usepackage[${babel}]{babel}
      \\usepackage[a4paper,hmargin=25mm]{geometry}\\usepackage{amsmath,amssymb,array,booktabs,longtable,tikz,hyperref}\\emergencystretch=4em
      \\begin{document}${KINDS.map((_, index) => `\\input{part${index}}\n`).join("")}\\end{document}`,
    });
    KINDS.forEach((args, index) =>
      attempt(`${args} -l ${lang} --fragment -o part${index}.tex`, { cwd }),
    );
    assertCompilesCleanly(cwd, "own.tex");
  }
});

test("a PDF has the lesson's parts, and the same bytes each time", () => {
  const cwd = folder({
    "l.md":
      "# Žluťoučký\n\n$x^2$ a[^n] ![a](<my a.png>) ![b](b.svg) ![only svg](c.svg)\n\n| h |\n|-|\n| in table[^n][^m] |\n\n[^n]: poznámka\n[^m]: druhá\n\n```\n\\end{verbatim} č\n```\n",
    "my a.png": PNG,
    "b.svg": "<svg/>",
    "b.png": PNG,
    "c.svg": "no picture",
  });
  assert.match(
    attempt("build l.md -o a.pdf", { cwd }).stderr,
    /^[^\n]*warning: the image c.svg is left out[^\n]*\n$/,
  );
  run("build l.md -o b.pdf", { cwd });
  assert.deepEqual(
    fs.readFileSync(path.join(cwd, "a.pdf")),
    fs.readFileSync(path.join(cwd, "b.pdf")),
  );
  assert.match(
    spaced(textOf(cwd, "a.pdf")),
    /Žluťoučký.*only svg.*\\end\{verbatim\} č.*poznámka.*druhá/,
  );
});

test("a lesson's math cannot read other files, and its errors are explained", () => {
  const secret = path.join(folder({ "secret.tex": "x" }), "secret.tex");
  refused("build l.md -o a.pdf", /pdflatex/, { cwd: folder({ "l.md": `$\\input{${secret}}$` }) });
  refused("build l.md -o a.pdf", /l.md:3: .*Undefined control sequence \\nosuch/, {
    cwd: folder({ "l.md": "`\\nosuch` $a$\n\n$\\nosuch$" }),
  });
});

test("each student gets one page, whatever their name", () => {
  const names = [
    "Ľubomír Ôčko",
    "Nguyễn Thị",
    "Олена Ґалаґан",
    "C\u030cech 王",
    ...upTo(116).map((n) => `Student ${n}`),
  ];
  const cwd = folder({
    "r.csv": `id;name\n${names.map((name, index) => `s_${index};${name}\n`).join("")}`,
  });
  assert.match(
    attempt("exercises --roster r.csv --seed s -o a.pdf", { cwd }).stderr,
    /warning: TeX's fonts lack 'ễị'/,
  );
  const pages = textOf(cwd, "a.pdf").split("\f").slice(0, -1);
  assert.equal(pages.length, 120);
  ["Ľubomír Ôčko (s_0)", "Nguyen Thi (s_1)", "Olena Galagan (s_2)", "Čech ? (s_3)"].forEach(
    (name, index) => assert.ok(pages[index].includes(name), name),
  );
});

test("deep nesting, long addresses and displays compile cleanly", () => {
  const cwd = folder({
    "l.md": `${"> - ".repeat(4)}deep\n\nhttps://example.org/${"path/".repeat(30)}?a_b=1&c\n\n$$\\newcommand{\\mex}{⌊x⌋}$$\n\n$$\\begin{alignat}{2} \\mex &= 1 \\end{alignat}$$\n`,
  });
  run("build l.md -o l.tex", { cwd });
  assertCompilesCleanly(cwd, "l.tex");
});

test("quotes, hyphens and crosses come out as they were typed", () => {
  const cwd = folder({ "l.md": "‚Proč?‘ ‚Hraj!‘ máš\u2011li ✗\n" });
  assert.equal(attempt("build l.md -o a.pdf", { cwd }).stderr, "");
  assert.match(textOf(cwd, "a.pdf"), /‚Proč\?‘ ‚Hraj!‘ máš-li ×/);
});
