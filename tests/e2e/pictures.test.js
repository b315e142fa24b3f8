// The author's pictures.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertHas, warningsOf, bodyOf, printedCleanly } from "./lessons.js";
import {
  PNG,
  attempt,
  filesIn,
  folder,
  needs,
  read,
  refused,
  run,
  spawn,
  succeeded,
} from "./support.js";

needs("pdflatex", "pdftotext", "pdftoppm", "rsvg-convert");

const svg = (width, height, content = '<rect width="100%" height="100%"/>') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;

// For each page the box around its wide black areas, in millimetres.
function blackAreas(cwd) {
  succeeded(spawn("pdftoppm", ["-gray", "-r", "25.4", "a.pdf", "page"], { cwd }));
  return filesIn(cwd)
    .filter((name) => name.endsWith(".pgm"))
    .map((name) => {
      const pixels = fs.readFileSync(path.join(cwd, name), "latin1");
      const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(pixels);
      const runs = [...pixels.slice(header.length).replaceAll("\0", "#").matchAll(/#{9,}/g)];
      return {
        right: Math.max(...runs.map((black) => (black.index % width) + black[0].length)),
        bottom: Math.max(...runs.map((black) => black.index / width)),
        width: Math.max(...runs.map((black) => black[0].length)),
      };
    });
}

test("a picture beyond the lesson's folder needs --root, or a site", () => {
  const cwd = folder({
    "c/notes/l.md": "![a](../img/a.png) ![b](/img/a.png)\n",
    "c/img/a.png": PNG,
  });
  refused("build c/notes/l.md", /l.md:1:6: .*--root/, { cwd });
  assert.equal(
    run("build c/notes/l.md --root c -f html", { cwd }).match(/src="data:image\/png/g).length,
    2,
  );
  run("build c -o site", { cwd });
  assert.equal(read(cwd, "site/notes/l.html").match(/src="\.\.\/img\/a.png"/g).length, 2);
  assert.ok(filesIn(cwd, "site").includes("site/img/a.png"));
  run("build c -f markdown -o docs", { cwd });
  assertHas(read(cwd, "docs/notes/l/index.md"), "![a](shared/img/a.png) ![b](shared/img/a.png)");
  assert.ok(filesIn(cwd, "docs").includes("docs/notes/l/shared/img/a.png"));
  refused("build c/notes/l.md --root c/notes", /is outside/, { cwd });
});

test("a PDF shows an SVG, or says what it lacks", () => {
  const files = { "s.svg": svg(90, 30, '<text y="20">stone</text>') };
  const { cwd, words } = printedCleanly("![alt](s.svg)\n", files);
  assert.match(words, /stone/);
  run("build l.md -l en -o b.pdf", { cwd });
  assert.deepEqual(
    fs.readFileSync(path.join(cwd, "a.pdf")),
    fs.readFileSync(path.join(cwd, "b.pdf")),
  );
  assert.match(
    attempt("build l.md -o a.tex", { cwd, env: { PATH: cwd } }).stderr,
    /^l.md:1:8: the image s.svg would be left out: SVG needs rsvg-convert/,
  );
});

test("pictures keep within the margins, and take the width that they are given", () => {
  const files = { "tall.svg": svg(900, 1200), "wide.svg": svg(3000, 300) };
  const text =
    "Text\n\n![a](tall.svg)\n![b](tall.svg)![c](tall.svg){width=30cm}\n\n![d](wide.svg)![e](wide.svg)\n";
  const areas = blackAreas(printedCleanly(text, files).cwd);
  assert.ok(areas.length >= 3);
  for (const { right, bottom } of areas)
    assert.ok(right <= 186 && bottom <= 274, `${right} ${bottom}`);
  for (const width of ["50%", "8cm"]) {
    const [area] = blackAreas(printedCleanly(`![a](wide.svg){width=${width}}\n`, files).cwd);
    assert.ok(Math.abs(area.width - 80) <= 2, `${area.width}`);
  }
  assertHas(
    bodyOf("![a](a.png){width=1in height=20}\n", { "a.png": PNG }),
    "width: 96px;height: 20px;",
  );
  assert.match(
    warningsOf("![a](a.png){width=wide}\n", "html", { "a.png": PNG }).join(),
    /^1: width takes a length/,
  );
});
