import assert from "node:assert/strict";
import { spawn as start } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
  which,
  KINDS,
  PNG,
  attempt,
  filesIn,
  folder,
  needs,
  program,
  read,
  refused,
  run,
  sample,
  spaced,
  spawn,
  succeeded,
  upTo,
} from "./support.js";

needs("pdflatex", "pdftotext", "pdftoppm", "script");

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
  refused("build l.md -o a.pdf", /^l.md:3:\d+: the image c.svg would be left out/, { cwd });
  fs.writeFileSync(path.join(cwd, "c.png"), PNG);
  run("build l.md -o a.pdf", { cwd });
  run("build l.md -o b.pdf", { cwd });
  assert.deepEqual(
    fs.readFileSync(path.join(cwd, "a.pdf")),
    fs.readFileSync(path.join(cwd, "b.pdf")),
  );
  assert.match(spaced(textOf(cwd, "a.pdf")), /Žluťoučký.*\\end\{verbatim\} č.*poznámka.*druhá/);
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
    /^r.csv:3:9: warning: TeX's fonts lack 'ễị'/,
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

test("no two characters make a ligature, even from different texts", () => {
  const cwd = folder({ "l.md": "a?<!-- -->‘ b-<!-- -->-c d-‐e f'’ g,&#44; h‘‘ i–-j 王‘\n" });
  attempt("build l.md -o a.pdf", { cwd });
  assert.match(textOf(cwd, "a.pdf"), /a\?‘ b--c d--e f['’]’ g,, h‘‘ i–-j \?‘/);
});

test("a missing letter is warned of once, at its place, in every kind of document", () => {
  const cwd = folder({
    "c/l.md":
      "---\ntitle: A 甲\n---\n\n## B 乙\n\none\ntwo 丙\n\n---\n\n| h |\n|-|\n| 丁 |\n\n$x 戊$ and *丙*\n",
  });
  for (const args of ["c/l.md", "c/l.md --slides", "c"])
    assert.deepEqual(
      [
        ...attempt(`build ${args} -o a.tex`, { cwd }).stderr.matchAll(
          /^(\S*): (?:warning: )?TeX's fonts lack '(.)'/gm,
        ),
      ].map(([, place, letter]) => `${place} ${letter}`),
      ["2:10 甲", "5:6 乙", "8:5 丙", "14:3 丁", "16:4 戊", "16:12 丙"].map(
        (rest) => `c/l.md:${rest}`,
      ),
      args,
    );
});

test("a sign that the fonts lack stops the build", () =>
  refused("build l.md -o a.tex", /^l.md:1:3: TeX's fonts lack '≰'/, {
    cwd: folder({ "l.md": "a ≰ b" }),
  }));

test("a formula reads no file, even where TeX would allow it", () => {
  const cwd = folder({
    "bin/pdflatex": `#!/bin/sh\nopenin_any=a exec ${which("pdflatex")} "$@"\n`,
    "secret.tex": "PRIVATE",
    "broken.tex": "\\PRIVATE",
  });
  fs.chmodSync(path.join(cwd, "bin/pdflatex"), 0o755);
  const env = { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}`, TMPDIR: cwd };
  for (const formula of [
    `\\input{${cwd}/secret.tex}`,
    "\\input{../secret}",
    "\\input{../broken}",
    `\\text{\\pdffiledump length 7{${cwd}/secret.tex}}`,
  ]) {
    fs.writeFileSync(path.join(cwd, "l.md"), `Text.\n\n$${formula}$\n`);
    const message = refused("build l.md -o a.pdf", /it reads \S*(secret|broken).tex/, { cwd, env });
    assert.doesNotMatch(message, /PRIVATE/);
    assert.ok(!fs.existsSync(path.join(cwd, "a.pdf")));
  }
});

const MACROS = fs.readFileSync(new URL("../../templates/macros.tex", import.meta.url), "utf8");

test("an error outside a formula names the lesson's line too, or else the templates", () => {
  const cwd = folder({
    "c/a.md": "# A\n\nfine $x$\n",
    "c/b.md": "# B\n\n$x$\n\n- one\n- ~~two~~\n",
    "t/macros.tex": `${MACROS}\\def\\nimstruck{\\nosuch}`,
    "u/macros.tex": "\\nosuch",
  });
  for (const args of ["c", "c/b.md --slides"])
    refused(`build ${args} --templates t -o a.pdf`, /^c\/b.md:6: .*sequence \\nosuch/, { cwd });
  refused("build c/a.md --templates u -o a.pdf", /\\nosuch; check .*--templates/, { cwd });
});

const ENDLESS = { "l.md": "text\n\n$\\loop\\iftrue\\repeat$\n", "temporary/.keep": "" };

test("a looping formula times out, after progress on a terminal", () => {
  const cwd = folder(ENDLESS);
  // A lower limit than the program's own is kept, and makes the test quick.
  const command = `ulimit -S -t 3; '${program}' build l.md -o a.pdf`;
  const { status, stdout } = spawn("script", ["-qec", command, "/dev/null"], { cwd });
  assert.equal(status, 2);
  assert.match(stdout, /\rpdflatex: run 1, page 1.*\[Kl.md:3: .*timed out/s);
});

test("an interrupt stops pdflatex and leaves no folder", async () => {
  const cwd = folder(ENDLESS);
  const TMPDIR = path.join(cwd, "temporary");
  const child = start(program, ["build", "l.md", "-o", "a.pdf"], {
    cwd,
    env: { ...process.env, TMPDIR },
  });
  const exit = once(child, "exit");
  while (child.exitCode === null && fs.readdirSync(TMPDIR).length === 1) await pause(20);
  child.kill("SIGTERM");
  assert.deepEqual(await exit, [null, "SIGTERM"]);
  assert.deepEqual(fs.readdirSync(TMPDIR), [".keep"]);
});

test("figures look as plain TikZ draws them, in a user's own styles too", () => {
  const cwd = folder({
    "own/macros.tex": `${MACROS}\\tikzset{nim/.append style={scale=0.9, xslant=0.1, nodes={draw=green}}, nim solid/.style={fill=red, draw=blue}}`,
    "plain/figures.tex":
      "\\def\\nimstyle#1{\\tikzset{now/.style={nim #1}}}\\def\\nimat(#1)#2{\\path[now, shift={(#1)}] (0,0) #2;}",
  });
  fs.copyFileSync(path.join(cwd, "own/macros.tex"), path.join(cwd, "plain/macros.tex"));
  const [own, plain] = ["own", "plain"].map((name) => {
    run(`5 6 9 --templates ${name} -o ${name}.pdf`, { cwd });
    succeeded(spawn("pdftoppm", ["-singlefile", `${name}.pdf`, name], { cwd }));
    return fs.readFileSync(path.join(cwd, `${name}.ppm`));
  });
  assert.ok(own.includes(Buffer.from("ff0000".repeat(5), "hex")), "red stones");
  // Rounding may move an edge by a pixel.
  const differing = own.filter((value, index) => Math.abs(value - plain[index]) > 64).length;
  assert.ok(differing < 1000, `${differing} values differ`);
});

test("a display goes on with its paragraph, and no digit or sign is left alone on a line", () => {
  const cwd = folder({ "l.md": "So *x* < *y*, which is 0.\n\n$$a$$\n\n- item\n\n$$b$$\n" });
  assert.match(
    run("build l.md -f latex", { cwd }),
    /\\emph\{x\}~<~\\emph\{y\}, which is~0\.\n\\\[a\\\].*\\end\{itemize\}\n\n\\\[b/s,
  );
});
