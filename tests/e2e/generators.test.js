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

needs("hugo", "mkdocs", "pandoc", "cmark-gfm", "pdflatex", "pdftotext", "rsvg-convert");

const LESSONS = [
  "1-prednaska",
  "2-cviceni",
  "3-lecture",
  "4-seminar",
  "index",
  ...["dalsi-lekce", "czech", "future", "braced", "toml", "anchors"].map((name) => `cast/${name}`),
];

function exportCourse(cwd, output) {
  fs.cpSync(sample("course"), path.join(cwd, "course"), { recursive: true });
  fs.cpSync(
    folder({
      "Další lekce.md": "---\ndate: 2020-01-31\n---\n[a](../index.md) ![dot](img/a.png)\n",
      "boxes.md":
        "## A {#own}\n\n::: {#thm-a}\nText.\n:::\n\n@thm-a, @fig-a, [b](#own)\n\n![dot](img/a.png){#fig-a}\n",
      "czech.md": "---\ntitle: null\nLang: cs\ndate: 3. října 2025\nweight:\n...\nText.\n",
      "future.md": "---\n  date: 2999-01-01\n  draft: ne\n---\nText.\n",
      "braced.md": '---\n{"lang": en, date: 2025-02-30}\n---\nText.\n',
      "toml.md": '+++\nlang = "en"\ndate = "May"\n+++\n[a](anchors.md#důkaz--část-1)\n',
      "anchors.md": [
        "[a](#důkaz--část-1) [b](#notes-1) [c](#1-krok)",
        "## Důkaz – část 1",
        "## Notes",
        "Notes\n-----",
        "## 1. krok",
        "```marienbad\nexplain --from list.txt --detail brief\n```\n",
      ].join("\n\n"),
      "folded.md": "<details>\n<summary>A *hint*</summary>\n\n**Two** stones.\n\n</details>\n",
      "list.txt": "1 2\nČást A: 3 3\n5 6\n",
      "img/a.png": PNG,
    }),
    path.join(cwd, "course/Část"),
    { recursive: true },
  );
  run(`build course -f markdown -o ${output}`, { cwd });
}

function assertLecture(html) {
  assert.ok(html.match(/<table/g).length >= 5);
  assert.match(html, />Decimal<|>Desítkově</);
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
    "config.toml": `disableKinds = ["taxonomy", "term"]\n${/```toml\n(.*?)```/s.exec(read(root, "docs/tools.md"))[1]}`,
    "layouts/_default/single.html": "{{ .Content }}",
    "layouts/_default/list.html": "{{ .Title }}",
  });
  exportCourse(cwd, "content/nim");
  succeeded(spawn("hugo", [], { cwd }));
  assertSiteWorks(path.join(cwd, "public/nim"));
});

test("MkDocs does, configured as the manual says", () => {
  const cwd = folder({
    "mkdocs.yml": /```yaml\n(site_name.*?)```/s.exec(read(root, "docs/tools.md"))[1],
  });
  exportCourse(cwd, "docs");
  succeeded(spawn("mkdocs", ["build", "--strict"], { cwd }));
  assertSiteWorks(path.join(cwd, "site"));
  assert.match(
    read(cwd, "site/cast/folded/index.html"),
    /<details>\s*<summary>A <em>hint.*<strong>Two/s,
  );
});

test("MkDocs finds a handout's headings with no configuration", () => {
  const cwd = folder({ "mkdocs.yml": "site_name: Nim" });
  run("--from - -o docs/index.md", { cwd, input: "Část A: 1 2\nČást A: 1 2\n3 3" });
  succeeded(spawn("mkdocs", ["build"], { cwd }));
  const html = read(cwd, "site/index.html");
  const links = [...read(cwd, "docs/index.md").matchAll(/\]\(#(.*?)\)/g)].map((match) => match[1]);
  assert.equal(new Set(links).size, 3);
  for (const id of links) assert.ok(html.includes(`id="${id}"`), id);
});

test("pandoc makes a PDF of a handout, with its signs", () => {
  const cwd = folder({
    "l.md":
      "---\ntitle: Nim\n---\n\n$a ⊕ b$, α ≠ 2⁵\n\n::: {.proof}\n`{marienbad} 1 2 -> 1 1`\n:::\n",
  });
  for (const [command, words] of [
    ["1 5 7 --detail brief", /součet ⊕.*\(1,\s5,\s4\)/s],
    ["build l.md", /Nim.*⊕.*α.*\(1, 2\) → \(1, 1\)/s],
  ]) {
    run(`${command} -o a.md`, { cwd });
    succeeded(spawn("pandoc", ["a.md", "-o", "a.pdf"], { cwd }));
    assert.match(succeeded(spawn("pdftotext", ["a.pdf", "-"], { cwd })), words);
  }
});

test("every reference in pandoc's PDF has its target", () => {
  const cwd = folder();
  run(["build", sample("course/3-lecture.md"), "-o", "a.md"], { cwd });
  const tex = succeeded(spawn("pandoc", ["a.md", "-t", "latex"], { cwd }));
  const links = [...tex.matchAll(/\\hyper(?:ref\[|link\{)(.*?)[\]}]/g)].map(([, id]) => id);
  assert.ok(links.length > 1);
  assert.deepEqual(
    links.filter((id) => !tex.includes(`\\label{${id}}`) && !tex.includes(`\\hypertarget{${id}}`)),
    [],
  );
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
