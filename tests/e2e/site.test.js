import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PNG, filesIn, folder, program, read, refused, run, spawn, upTo } from "./support.js";

const course = () =>
  folder({
    "c/index.md": "# Kurz\n",
    "c/2 Lemma.md":
      "# Two\n\n[on](part/10-end.md#konec-hry) [ref][r] [file](a.txt)\n\n[r]: <part/10-end.md>\n",
    "c/10-game.md": "---\nlang: en\n---\n# Ten\n\n```marienbad\n1 5 7\n```\n",
    "c/part/10-end.md": "# Konec hry\n\n[back](../2%20Lemma.md) ![dot](a.png)\n",
    "c/part/a.png": PNG,
    "c/a.txt": "a",
    "c/_draft.md": "`{marienbad} 1 second`",
  });
const stamps = (site) =>
  filesIn(site).map((name) => [
    name,
    fs.statSync(path.join(site, name)).ino,
    fs.statSync(path.join(site, name)).mtimeMs,
  ]);

test("a course becomes pages, traces, images and shared assets", () => {
  const cwd = course();
  run("build c -o site", { cwd });
  assert.deepEqual(filesIn(path.join(cwd, "site")), [
    ".marienbad-files",
    "10-game.html",
    "10-game.json",
    "2 Lemma.html",
    "2 Lemma.json",
    "a.txt",
    "assets/deck.css",
    "assets/deck.js",
    "assets/lesson.css",
    "assets/marienbad.css",
    "assets/site.css",
    "assets/steps.js",
    "index.html",
    "index.json",
    "part/10-end.html",
    "part/10-end.json",
    "part/a.png",
  ]);
  assert.match(read(cwd, "site/index.html"), /Kurz.*>Two<.*>Konec hry<.*>Ten</s);
  assert.match(
    read(cwd, "site/2 Lemma.html"),
    /<html lang="cs">.*href="part\/10-end.html">Konec hry →/s,
  );
  assert.match(read(cwd, "site/10-game.html"), /<html lang="en">/);
  assert.match(
    read(cwd, "site/part/10-end.html"),
    /href="..\/assets\/marienbad.css".*href="..\/2%20Lemma.html">back.*src="a.png"/s,
  );
});

test("Markdown pages get front matter and links that both generators serve", () => {
  const cwd = course();
  run("build c -o md -f markdown", { cwd });
  assert.equal(
    read(cwd, "md/2-lemma/index.md"),
    '---\ntitle: "Two"\nweight: 2\n---\n\n# Two\n\n[on](../part/10-end/#konec-hry) [ref][r] [file](a.txt)\n\n[r]: <../part/10-end/>\n',
  );
  assert.match(
    read(cwd, "md/10-game/index.md"),
    /^---\ntitle: "Ten"\nweight: 3\nlesson_lang: en\n---.*\(figure-1.svg\)/s,
  );
});

test("a rebuild touches only what changed, and only our own files", () => {
  const cwd = course();
  const site = path.join(cwd, "c/site");
  run("build c -o c/site", { cwd });
  fs.writeFileSync(path.join(site, "CNAME"), "mine");
  const before = stamps(site);
  run("build c -o c/site/", { cwd });
  assert.deepEqual(stamps(site), before);

  fs.rmSync(path.join(cwd, "c/10-game.md"));
  fs.writeFileSync(path.join(site, "10-game.json"), "edited");
  refused("build c -o c/site", /10-game.json is no longer part of the output/, { cwd });
  assert.deepEqual(
    filesIn(site).filter((name) => /game|CNAME|steps/.test(name)),
    ["10-game.json", "CNAME"],
  );

  fs.writeFileSync(path.join(site, "new.html"), "mine");
  fs.writeFileSync(path.join(cwd, "c/new.md"), "# New\n");
  refused("build c -o c/site", /new.html was not written by marienbad/, { cwd });
  assert.equal(read(site, "new.html"), "mine");
  refused("build c -o c", /its own lessons/, { cwd });
});

test("a mistake in any lesson leaves the last good site", () => {
  const cwd = course();
  run("build c -o site", { cwd });
  const before = stamps(path.join(cwd, "site"));
  fs.writeFileSync(
    path.join(cwd, "c/index.md"),
    "# Changed\n\n[a](gone.md)\n[b](10-game.md#nowhere)\n![c](gone.png)\n",
  );
  fs.appendFileSync(path.join(cwd, "c/10-game.md"), "`{marienbad} 1 second`\n");
  refused(
    "build c -o site",
    /10-game.md:9:1: false claim.*index.md:3:5: broken link.*index.md:5:6: there is no file.*index.md:4:5: broken link/s,
    { cwd },
  );
  assert.deepEqual(stamps(path.join(cwd, "site")), before);
});

test("a long build shows progress on a terminal only", () => {
  const cwd = folder(Object.fromEntries(upTo(60).map((n) => [`c/${n}.md`, "text"])));
  assert.match(
    spawn("script", ["-qec", `'${program}' build c -o site`, "/dev/null"], { cwd }).stdout,
    /lesson \d+ of 60/,
  );
  assert.equal(spawn(program, ["build", "c", "-o", "site"], { cwd }).stderr, "");
});

// Users keep built sites, so this line must stay valid.
test("a record of format 1 is understood", () => {
  const cwd = folder({
    "c/a.md": "a",
    "site/old page.html": "an old page\n",
    "site/.marienbad-files": "36f2021063f060c9 old%20page.html\n",
  });
  run("build c -o site", { cwd });
  assert.ok(!fs.existsSync(path.join(cwd, "site/old page.html")));
});

test("a site built on several threads reports and orders as a small one does", () => {
  const cwd = folder(
    Object.fromEntries(
      upTo(80).map((n) => [
        `c/${n}.md`,
        `# L${n}\n\n~~a~~ [next](${(n % 80) + 1}.md#l${(n % 80) + 1})\n`,
      ]),
    ),
  );
  run("build c -o site", { cwd });
  for (const n of upTo(80))
    assert.ok(read(cwd, `site/${n}.html`).includes(`<del>a</del> <a href="${(n % 80) + 1}.html#`));
  for (const n of [3, 77]) fs.appendFileSync(path.join(cwd, `c/${n}.md`), "`{marienbad} 1 second`");
  refused("build c -o site", /c\/3.md:4:1: false.*c\/77.md:4:1: false/s, { cwd }, 1);
});

test("lessons are ordered as a reader expects, and drafts stay out", () => {
  const names = ["a/index", "a/cviceni", "Čísla", "Úvod", "Závěr"];
  const cwd = folder({
    ...Object.fromEntries(names.map((name) => [`c/${name}.md`, `# ${name}`])),
    "c/exam.md": "---\ndraft: true\n---\n",
  });
  run("build c -o site", { cwd });
  assert.deepEqual(
    [
      ...read(cwd, "site/index.html")
        .split("nim-side")[0]
        .matchAll(/html">(.*?)<\/a>/g),
    ].map((match) => match[1]),
    names,
  );
  assert.ok(!fs.existsSync(path.join(cwd, "site/exam.html")));
});

test("pages link to their JSON only when asked to", () => {
  const cwd = course();
  run("build c -o site", { cwd });
  assert.doesNotMatch(read(cwd, "site/10-game.html"), /\.json/);
  run("build c -o site --json-links", { cwd });
  assert.match(read(cwd, "site/10-game.html"), /href="10-game.json"/);
});

test("a long page has contents, unless its front matter says otherwise", () => {
  const sections = (count, text) =>
    upTo(count)
      .map((n) => `## Part ${n}\n\n${text}\n\n`)
      .join("");
  const long = sections(3, "word ".repeat(400));
  const cwd = folder({
    "c/long.md": long,
    "c/short.md": sections(5, "A line."),
    "c/flat.md": sections(2, "word ".repeat(900)),
    "c/never.md": `---\ntoc: false\n---\n${long}`,
    "c/always.md": `---\ntoc: true\n---\n${sections(3, "A line.")}`,
  });
  run("build c -o site", { cwd });
  assert.deepEqual(
    filesIn(cwd, "site").filter((name) =>
      read(cwd, name).split("nim-side")[0].includes('href="#part-2">Part 2'),
    ),
    ["site/always.html", "site/long.html"],
  );
});

test("a course's lessons may read all of its folder, or of --root", () => {
  const cwd = folder({ "c/img/a.png": PNG, "c/part/a.md": "![a](/img/a.png) ![b](../img/a.png)" });
  run("build c -o site", { cwd });
  assert.match(read(cwd, "site/part/a.html"), /src="..\/img\/a.png".*src="..\/img\/a.png"/s);
  refused("build c/part/a.md", /a.png/, { cwd });
  assert.match(run("build c/part/a.md --root c -f html", { cwd }), /<img.*<img/s);
});
