// custom.css and custom.tex follow our own looks; and a PDF is made only when its input has changed.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { folder, needs, read, root, run, sample, spawn, succeeded, which } from "./support.js";

needs("pdflatex", "pdftotext", "rsvg-convert");

const LESSON = "# A\n\n::: {.proof}\nSo it is.\n:::\n\n```marienbad\n1 2\n```\n";

test("custom.css comes last, in a page and in a site", () => {
  const cwd = folder({ "mine/custom.css": ".nim { --nim-blue: teal; }\n", "course/a.md": LESSON });
  assert.match(
    run("build course/a.md -f html --templates mine", { cwd }),
    /teal; }\n<\/style>\s*<\/head>/,
  );
  run("build course -o site --templates mine --strict", { cwd });
  assert.match(read(cwd, "site/a.html"), /assets\/custom.css">\s*<\/head>/);
  assert.match(read(cwd, "site/assets/custom.css"), /teal/);
  assert.doesNotMatch(run("build course/a.md -f html", { cwd }), /teal|custom/);
});

test("custom.tex may load a package and change any look, of a handout and of slides", () => {
  const custom =
    "\\usepackage{amsthm}\\renewcommand\\nimqed{ QED}\\definecolor{nimblue}{HTML}{008080}\n";
  const cwd = folder({ "mine/custom.tex": custom, "a.md": LESSON });
  for (const options of ["", " --slides"]) {
    run(`build a.md -o a.pdf --templates mine${options}`, { cwd });
    assert.match(succeeded(spawn("pdftotext", ["a.pdf", "-"], { cwd })), /So it is\. QED/);
  }
});

test("pdflatex runs only for a lesson whose text or picture has changed", () => {
  const svg = (size) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="9"><rect width="9" height="9"/></svg>`;
  const cwd = folder({
    "course/a.md": LESSON,
    "course/b.md": "# B\n\n![Dot](dot.svg)\n",
    "course/dot.svg": svg(9),
    "bin/pdflatex": `#!/bin/sh\necho >>"$RUNS"\nexec ${which("pdflatex")} "$@"\n`,
  });
  fs.chmodSync(path.join(cwd, "bin/pdflatex"), 0o755);
  const env = { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}`, RUNS: `${cwd}/runs` };
  function runsOf(args) {
    fs.writeFileSync(env.RUNS, "");
    run(args, { cwd, env });
    return read(env.RUNS).length;
  }
  const site = "build course -o site --with pdf";
  assert.equal(runsOf(site), 2);
  const first = fs.readFileSync(path.join(cwd, "site/a.pdf"));
  assert.equal(runsOf(site), 0);
  fs.writeFileSync(path.join(cwd, "course/dot.svg"), svg(30));
  assert.equal(runsOf(site), 1);
  fs.appendFileSync(path.join(cwd, "course/b.md"), "\nMore.\n");
  assert.equal(runsOf(site), 1);
  assert.deepEqual(fs.readFileSync(path.join(cwd, "site/a.pdf")), first);

  assert.deepEqual([runsOf("1 2 -o one.pdf"), runsOf("1 2 -o one.pdf")], [1, 0]);
  const whole = fs.readFileSync(path.join(cwd, "one.pdf"));
  fs.appendFileSync(path.join(cwd, "one.pdf"), "% a reader's note\n");
  assert.equal(runsOf("1 2 -o one.pdf"), 1);
  assert.deepEqual(fs.readFileSync(path.join(cwd, "one.pdf")), whole);
});

test("a copy of the released shell of slides still sets a lesson", () => {
  const cwd = folder({ "mine/slides.tex": read(root, "tests/e2e/released-slides.tex") });
  const lecture = sample("course/1-prednaska.md");
  run(["build", lecture, "--slides", "--templates", "mine", "-o", "a.pdf"], { cwd });
  assert.match(succeeded(spawn("pdftotext", ["a.pdf", "-"], { cwd })), /Věta/);
});

test("the manual's custom.tex sets a handout and slides in its font", () => {
  const [, custom] = /```latex\n(.*?)```/s.exec(read(root, "docs/customising.md"));
  const cwd = folder({ "mine/custom.tex": custom, "a.md": `${LESSON}\n$x + y$\n` });
  for (const options of ["", " --slides"]) {
    run(`build a.md -o a.pdf --templates mine${options}`, { cwd });
    assert.match(succeeded(spawn("pdffonts", ["a.pdf"], { cwd })), /LMSans/);
  }
});
