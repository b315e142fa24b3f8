import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { visitsInChromium } from "./browsers.js";
import { folder, needs, read, run, sample, spaced, spawn, succeeded } from "./support.js";

needs("pdflatex", "pdftotext");
const visit = await visitsInChromium();

const TITLE =
  "Teorie her pro učitele: opravná zápočtová písemka, letní semestr, čtvrteční i páteční kroužek";

test("a sheet of eight stays on one page under a long title", async () => {
  for (const ask of ["moves", "mistake"]) {
    const cwd = folder();
    const options = `exercises --seed s --variants 2 --points 2 --ask ${ask}`.split(" ");
    for (const name of ["tex.pdf", "a.html"])
      run([...options, "--title", TITLE, "-o", name], { cwd });
    await visit(`file://${path.join(cwd, "a.html")}`, (page) =>
      page.pdf({ path: path.join(cwd, "html.pdf"), preferCSSPageSize: true }),
    );
    for (const name of ["tex.pdf", "html.pdf"]) {
      const pages = succeeded(spawn("pdftotext", [name, "-"], { cwd }))
        .split("\f")
        .slice(0, -1);
      assert.deepEqual(
        pages.map((page) => page.match(/Úloha\s\d/g).length),
        [8, 8],
        `${ask} in ${name}`,
      );
    }
  }
});

// The text of each page, from pdflatex and from the browser.
async function printed(args, files) {
  const cwd = folder(files);
  for (const name of ["tex.pdf", "a.html"]) run(`${args} -o ${name}`, { cwd });
  await visit(`file://${path.join(cwd, "a.html")}`, (page) =>
    page.pdf({ path: path.join(cwd, "html.pdf"), preferCSSPageSize: true }),
  );
  return ["tex.pdf", "html.pdf"].map((name) =>
    succeeded(spawn("pdftotext", ["-layout", name, "-"], { cwd }))
      .split("\f")
      .slice(0, -1)
      .map(spaced),
  );
}

const GAMES = ["wythoff", "kayles + nim", "staircase", "chomp", "--ask values", "moore=2"];
const EXAM = `---\ntitle: Test\nlang: en\n---\n\n\`\`\`marienbad\n${GAMES.map(
  (game) => `exercises ${game} --count 1 --points 2 --space 4cm\n`,
).join("")}\`\`\`\n`;

test("all groups have the same tasks on the same pages, and each page says whose it is", async () => {
  for (const args of [
    "build exam.md --seed 1",
    "build exam.md --seed 2",
    "build sample.md -l en --seed 1",
    "exercises wythoff -l en --seed 1",
    "exercises -l en --count 24 --ask moves,mistake --seed 1",
  ]) {
    const files = { "exam.md": EXAM, "sample.md": read(sample("exam.md")) };
    for (const pages of await printed(`${args} --variants 3`, files)) {
      const total = pages.length / 3;
      assert.ok(total === 1 || total % 2 === 0, args);
      const tasksOn = (page) => `${page.match(/(Exercise|Úloha) \d+( \(|\.)/g)}`;
      pages.forEach((page, index) => {
        const head = `${"ABC"[Math.floor(index / total)]}, \\S+ \\w{5} \\w+ ${(index % total) + 1}/${total}`;
        assert.match(page, new RegExp(`^ ?\\w+ ${head}`), args);
        assert.equal(tasksOn(page), tasksOn(pages[index % total]), args);
        assert.match(page, /Exercise|Úloha|Room for notes|Místo na/, args);
      });
    }
  }
});

test("a PDF counts its pages anew when one overflows", async () => {
  const source = `# Test\n\n::: {#exr-a points=1}\n${"A long task goes on. ".repeat(700)}\n:::\n`;
  const [pages] = await printed("build exam.md -l en --variants 2 --seed 1", { "exam.md": source });
  const total = pages.length / 2;
  assert.ok(total >= 4 && total % 2 === 0);
  pages.forEach((page, index) => assert.ok(page.includes(`Page ${(index % total) + 1}/${total}`)));
});
