// Our Markdown in other people's tools.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  PNG,
  filesIn,
  folder,
  needs,
  read,
  root,
  run,
  sample,
  spawn,
  succeeded,
} from "./support.js";

needs("hugo", "mkdocs", "pandoc", "cmark-gfm");

const LESSONS = ["1-prednaska", "2-cviceni", "3-lecture", "4-seminar", "index", "cast/dalsi-lekce"];

function exportCourse(cwd, output) {
  fs.cpSync(sample("course"), path.join(cwd, "course"), { recursive: true });
  fs.cpSync(
    folder({
      "Další lekce.md": "---\ndate: 2020-01-31\n---\n[a](../index.md) ![dot](img/a.png)\n",
      "boxes.md":
        "## A {#own}\n\n::: {#thm-a}\nText.\n:::\n\n@thm-a, @fig-a, [b](#own)\n\n![dot](img/a.png){#fig-a}\n",
      "img/a.png": PNG,
    }),
    path.join(cwd, "course/Část"),
    { recursive: true },
  );
  run(`build course -f markdown -o ${output}`, { cwd });
}

function assertLecture(html) {
  assert.ok(html.match(/<table/g).length >= 8);
  assert.match(html, /<strong>\[1\]<\/strong>/);
  assert.match(html, /101₂ ⊕ 011₂/);
}

function assertSiteWorks(site) {
  assertLecture(read(site, "1-prednaska/index.html"));
  assert.ok(read(site, "1-prednaska/index.html").match(/<img[^>]*figure-\d+.svg/g).length >= 8);
  const pages = filesIn(site).filter((name) => name.endsWith(".html") && !name.startsWith("404"));
  assert.deepEqual(
    LESSONS.filter((lesson) => !pages.includes(`${lesson}/index.html`)),
    [],
  );
  for (const page of pages) {
    for (const [, link] of read(site, page).matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^":]+)"/g)) {
      const url = new URL(link, `file://${site}/${page}`);
      const target = decodeURIComponent(url.pathname).replace(/\/$/, "/index.html");
      assert.ok(fs.existsSync(target), `${page}: ${link}`);
      if (url.hash)
        assert.ok(
          read(target).includes(`id="${decodeURIComponent(url.hash.slice(1))}"`),
          `${page}: ${link}`,
        );
    }
  }
}

test("Hugo builds every lesson, figure and link", () => {
  const cwd = folder({
    "config.toml": `disableKinds = ["taxonomy", "term"]\n${/```toml\n(.*?)```/s.exec(read(root, "docs/lessons.md"))[1]}`,
    "layouts/_default/single.html": "{{ .Content }}",
    "layouts/_default/list.html": "{{ .Title }}",
  });
  exportCourse(cwd, "content/nim");
  succeeded(spawn("hugo", [], { cwd }));
  assertSiteWorks(path.join(cwd, "public/nim"));
});

test("MkDocs does, configured as the manual says", () => {
  const cwd = folder({
    "mkdocs.yml": /```yaml\n(site_name.*?)```/s.exec(read(root, "docs/lessons.md"))[1],
  });
  exportCourse(cwd, "docs");
  succeeded(spawn("mkdocs", ["build", "--strict"], { cwd }));
  assertSiteWorks(path.join(cwd, "site"));
});

test("pandoc and GitHub's renderer find the tables and figures", () => {
  const cwd = folder();
  run(["build", sample("course/3-lecture.md"), "-o", "a.md"], { cwd });
  for (const [tool, ...args] of [
    ["pandoc", "--wrap=none"],
    ["pandoc", "-f", "gfm", "--wrap=none"],
    ["cmark-gfm", "-e", "table"],
  ]) {
    const html = succeeded(spawn(tool, [...args, "a.md"], { cwd }));
    assertLecture(html);
    assert.equal(html.match(/<img /g).length, filesIn(cwd, "a-figures").length);
  }
});

test("a handout's contents link to its headings", () => {
  const html = succeeded(
    spawn("pandoc", ["-f", "gfm", "--wrap=none"], {
      input: run("--from - -f markdown", { input: "Část A: 1 2\nČást A: 1 2\n3 3" }),
    }),
  );
  const links = [...html.matchAll(/href="#(.*?)"/g)].map((match) => decodeURIComponent(match[1]));
  assert.equal(new Set(links).size, 3);
  assert.deepEqual(
    links.filter((id) => !html.includes(`id="${id}"`)),
    [],
  );
});
