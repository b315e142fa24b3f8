// The ways through a course's website.
/* global document, innerWidth */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PHONE, assertAccessible, printed, sizes, texts, visitsInChromium } from "./browsers.js";
import {
  PNG,
  filesIn,
  folder,
  needs,
  read,
  refused,
  run,
  sample,
  spawn,
  succeeded,
  upTo,
} from "./support.js";

needs("pdflatex", "pdftotext");
const visit = await visitsInChromium();

const lesson = (title, more = "", body = "## First\n\nText.\n\n## Second\n\nText.\n") =>
  `---\ntitle: ${title}\n${more}\n---\n${body}`;
function siteOf(files, options = "") {
  const cwd = folder(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`c/${name}`, text])),
  );
  run(`build c -o site ${options}`.trim(), { cwd });
  return path.join(cwd, "site");
}
const site = siteOf({
  "1-a.md": lesson("Úvod", "subtitle: O čem to je"),
  "2-b.md": lesson("Opening", "lang: en-GB"),
  "3-dalsi_hry/x.md": lesson("Kuželky"),
  "3-dalsi_hry/y.md": lesson("Kayles", "lang: en"),
  "4-dil/index.md": lesson("Díl druhý"),
  "4-dil/z.md": lesson("Schody"),
  "5-e.md": lesson("Závěr"),
});
const pagerOf = (page) =>
  [
    ...read(site, page)
      .split("nim-pager")[1]
      .split("</nav>")[0]
      .matchAll(/href="(.*?)"/g),
  ].map(([, link]) => link);

test("the front page has subtitles, folders and each language apart", () =>
  visit(`file://${site}/index.html`, async (page) => {
    assert.deepEqual(await texts(page, ".nim-lessons"), [
      "Úvod O čem to je Dalsi hry Kuželky Díl druhý Schody Závěr",
      "In English Opening Dalsi hry Kayles",
    ]);
    assert.deepEqual(await texts(page, ".nim-lessons li li"), ["Kuželky", "Schody", "Kayles"]);
    await assertAccessible(page);
  }));

test("each language has its own way home, and the front page offers the languages first", () =>
  visit(
    `file://${site}/index.html`,
    async (page) => {
      assert.equal((await texts(page, "h1 + .nim-languages a")).length, 2);
      await page.click(".nim-languages p:last-child a");
      await Promise.all([page.waitForNavigation(), page.click(".nim-lessons:target a")]);
      await Promise.all([page.waitForNavigation(), page.click(".nim-top a")]);
      const list = await page.$(".nim-lessons:target");
      assert.equal(await list.evaluate(({ lang }) => lang), "en");
      assert.ok(await list.isIntersectingViewport());
    },
    { viewport: PHONE },
  ));

test("previous and next stay within a language", () => {
  assert.deepEqual(pagerOf("1-a.html"), ["3-dalsi_hry/x.html"]);
  assert.deepEqual(pagerOf("5-e.html"), ["4-dil/z.html"]);
  assert.deepEqual(pagerOf("3-dalsi_hry/y.html"), ["../2-b.html"]);
});

test("a wide screen has the lessons and the page's sections beside it, with no script", async () => {
  const address = `file://${site}/5-e.html`;
  await visit(
    address,
    async (page) => {
      assert.deepEqual(await texts(page, ".nim-side a"), [
        "Lekce",
        "Úvod",
        "Kuželky",
        "Díl druhý",
        "Schody",
        "Závěr",
        "First",
        "Second",
        "In English",
      ]);
      assert.deepEqual(await texts(page, "[aria-current]"), ["Závěr"]);
      const [side, title] = await Promise.all(
        [".nim-side", "h1"].map(async (part) => (await page.$(part)).boundingBox()),
      );
      assert.ok(side.x + side.width <= title.x);
    },
    { javaScript: false },
  );
  await visit(address, assertAccessible);
  await visit(
    address,
    async (page) => {
      assert.deepEqual(await texts(page, ".nim-side"), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { viewport: PHONE },
  );
});

test("a page of a long course lists only the lessons around it", () => {
  const long = siteOf(Object.fromEntries(upTo(90).map((n) => [`${n}.md`, `# L${n}\n`])));
  const links = read(long, "50.html")
    .split('class="nim-side"')[1]
    .match(/href="[^"]*"/g);
  assert.deepEqual(
    [links.length, links[1], links.at(-1)],
    [27, 'href="38.html"', 'href="index.html#nim-lessons-cs"'],
  );
});

test("--with gives each lesson slides and a PDF, in which nothing private stands", () => {
  const body =
    "## A\n\n[on](../b.md#first) ![dot](a.png)\n\n::: {.solution}\nSECRET\n:::\n\n::: {.notes}\nSECRET\n:::\n";
  const made = siteOf(
    {
      "p/a.md": lesson("A", "solutions: false", body),
      "p/a.png": PNG,
      "b.md": lesson("B"),
      "exam.md": "::: {#exr-a points=1}\nSECRET\n:::\n",
    },
    "--with slides,pdf",
  );
  assert.deepEqual(
    filesIn(made).filter((name) => /slides|pdf/.test(name)),
    ["b-slides.html", "b.pdf", "p/a-slides.html", "p/a.pdf"],
  );
  for (const name of filesIn(made).filter((one) => !one.startsWith("assets"))) {
    const text = name.endsWith(".pdf")
      ? succeeded(spawn("pdftotext", [name, "-"], { cwd: made }))
      : read(made, name);
    assert.doesNotMatch(text, /SECRET/, name);
    for (const [, link] of text.matchAll(/(?:href|src)="([^":#]+)[#"]/g))
      assert.ok(fs.existsSync(path.join(made, path.dirname(name), link)), `${name}: ${link}`);
  }
  assert.match(read(made, "p/a.html"), /href="..\/p\/a-slides.html".*href="..\/p\/a.pdf"/);
  assert.match(read(made, "p/a-slides.html"), /href="..\/b.html#first"/);
  const cwd = folder({ "c/a.md": "[b](b.md#x)", "c/b.md": "## X", "c/b-slides.md": "Mine" });
  assert.match(run("build c/a.md --slides -f html", { cwd }), /href="b.html#x"/);
  refused("build c -o site --with slides", /two different outputs.*b-slides.html/, { cwd });
  refused("build c -o site --with docx", /--with takes/, { cwd });
  refused("build c/a.md --with pdf", /for a website/, { cwd });
});

test("the sample course opens on Marienbad, ready to play", () => {
  const made = folder();
  run(["build", sample("course"), "-o", made]);
  return visit(`file://${made}/index.html`, async (page) =>
    assert.deepEqual(await sizes(page), [1, 3, 5, 7]),
  );
});

test("in a browser too, each paper has its room and numbers its own pages", () => {
  const cwd = folder({
    "e.md": upTo(2)
      .map((n) => `::: {#exr-${n} points=1 space=16cm}\nTask.\n:::\n`)
      .join("\n"),
  });
  run("build e.md --variants 2 -o e.html", { cwd });
  return visit(`file://${cwd}/e.html`, async (page) =>
    assert.deepEqual(
      (await printed(page)).map((words) => words.find(({ text }) => text.includes("/")).text),
      ["1/2", "2/2", "1/2", "2/2"],
    ),
  );
});
