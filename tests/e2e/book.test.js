// A course as one document.
import assert from "node:assert/strict";
import test from "node:test";
import {
  PNG,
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
} from "./support.js";

needs("pdflatex", "pdftotext", "pdftohtml");

const pagesOf = (cwd) =>
  succeeded(spawn("pdftotext", ["-layout", "a.pdf", "-"], { cwd }))
    .split("\f")
    .map(spaced);

// For the text of each link within the PDF, the page that it leads to.
const linksOf = (cwd) =>
  Object.fromEntries(
    [
      ...succeeded(spawn("pdftohtml", ["-xml", "-stdout", "-i", "a.pdf"], { cwd })).matchAll(
        /<a href="a.html#(\d+)">(.*?)<\/a>/g,
      ),
    ].map(([, page, text]) => [text.replace(/<.*?>|[\s.,]/g, ""), Number(page)]),
  );

const course = () =>
  folder({
    "c/index.md": "# Kurz her\n\nViz [první](<2 úvod.md>).\n",
    "c/2 úvod.md":
      "# Úvod\n\n## Shrnutí\n\nText[^a] znovu[^a] [tam](part/10.md#shrnutí) a [zde](#shrnutí).\n\n[^a]: Česká [pozn](part/10.md).\n",
    "c/part/10.md":
      "---\nlang: en\n---\n# End $x^2$\n\n[home](../index.md) or [here](#shrnutí)[^a] ![dot](a.png) [data](a.csv)\n\n```marienbad\nexplain --from a.csv --detail brief\n```\n\n## Shrnutí\n\nLast words.\n\n[^a]: English.\n",
    "c/part/a.png": PNG,
    "c/part/a.csv": "1,2\n3,4,5\n",
    "c/exam.md": "---\ndraft: true\n---\nSecret.",
  });

test("a course is one PDF with contents, and its links lead within it", () => {
  const cwd = course();
  run("build c -o a.pdf", { cwd });
  assert.deepEqual(
    filesIn(cwd).filter((name) => !name.startsWith("c/")),
    ["a.pdf"],
  );
  const pages = pagesOf(cwd);
  const last = pages.findIndex((page) => page.includes("Last words")) + 1;
  assert.ok(last > 3);
  assert.match(
    pages[0],
    new RegExp(`Kurz her.*Obsah Úvod 1 Shrnutí[ .]*1 End x2 2 .*Shrnutí[ .]*${last - 1} `),
  );
  assert.doesNotMatch(pages.join(""), /Secret|\?\?/);
  const { první, tam, zde, pozn, home, here } = linksOf(cwd);
  assert.deepEqual([první, tam, zde, pozn, home, here], [2, last, 2, 3, 1, last]);
});

test("each lesson has its language and its own ids", () => {
  const cwd = course();
  run("build c -o a.tex", { cwd });
  const source = read(cwd, "a.tex");
  assert.match(
    source,
    /\[english,czech\]\{babel\}.*selectlanguage\{czech\}.*Úvod.*selectlanguage\{english\}.*End/s,
  );
  for (let pass = 0; pass < 2; pass++)
    succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "a.tex"], { cwd }));
  assert.equal(
    read(cwd, "a.log").match(/.*(multiply|same identifier|does not exist|undefined).*/g),
    null,
  );
});

test("the sample course has no overfull line", () => {
  const cwd = folder();
  run(`build ${sample("course")} -o a.tex`, { cwd });
  succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "a.tex"], { cwd }));
  assert.match(read(cwd, "a.tex"), /begin\{nimexercise\}/);
  assert.equal(read(cwd, "a.log").match(/^(Overfull|Missing character).*/gm), null);
});

test("without index.md it has the usual title, and mistakes stop it", () => {
  const cwd = folder({
    "c/a.md": "# A\n",
    "d/a.md": "[x](b.md) `{marienbad} 1 second`",
    "out/x": "",
  });
  assert.match(run("build c -f latex -l en", { cwd }), /nimtitle\{Lessons\}.*tableofcontents/s);
  assert.match(run("build c -f latex --title Hry", { cwd }), /nimtitle\{Hry\}/);
  refused("build d -o a.tex", /broken link.*false claim/s, { cwd });
  refused("build c -o out -f pdf", /out is a folder/, { cwd });
  refused("build c -o a.tex --fragment", /leave out --fragment/, { cwd });
  refused("build c -o a.html", /a site needs a folder.*notes.pdf/, { cwd });
});

test("lessons may share the names of their macros, labels and boxes", () => {
  const lesson = (letter, other) => String.raw`---
toc: true
---
# Lesson ${letter}

$\newcommand{\own}{${letter}}$

## About $\own$

::: {#thm-main}
\begin{equation} \own = 1 \label{one} \end{equation}
:::

See [mine${letter}](#thm-main) and [other${letter}](${other}.md#thm-main).

That is @thm-main, or $\eqref{one}$.

~~~marienbad
theory rules --id def-game --title Rules${letter}
~~~
`;
  const cwd = folder({ "c/p.md": lesson("P", "q"), "c/q.md": lesson("Q", "p") });
  run("build c -o a.tex -l en --strict", { cwd });
  for (let pass = 0; pass < 2; pass++)
    succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "a.tex"], { cwd }));
  assert.equal(
    read(cwd, "a.log").match(/.*(multiply|same identifier|does not exist|undefined).*/g),
    null,
  );
  const pages = pagesOf(cwd);
  assert.match(pages[0], /Lesson P 1 About P .* Lesson Q \d About Q /);
  const second = pages.findIndex((page) => /Q ?= ?1/.test(page)) + 1;
  const { mineP, otherP, mineQ, otherQ } = linksOf(cwd);
  assert.deepEqual([mineP, otherP, mineQ, otherQ], [2, second, second, 2]);
});
