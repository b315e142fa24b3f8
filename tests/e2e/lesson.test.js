import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PNG, attempt, filesIn, folder, json, read, refused, run, spaced } from "./support.js";

const block = (...lines) => ["```marienbad", ...lines, "```", ""].join("\n");
const built = (text, format, files) =>
  attempt(`build l.md -f ${format} --fragment`, { cwd: folder({ "l.md": text, ...files }) });

const PROSE = `---
title: Nim & co
author: [A, B]
lang: en-GB
---
Heading
=======

*em* __strong__ ~~gone~~ \`a_b\` H<sub>2</sub>O x<sup>n</sup><br>next<!-- hidden --> $5 and $6[^n]

$a*b*c \\{x\\}$ and

$$
a \\\\
- b
$$

3. three
   * inner

> quote [link](https://example.org/a_b) ![red dot](img/a.png)

| l | r |
|---|--:|
| $|x|$ | 2 |

~~~sh
echo "$a $b$" \`{marienbad} 1 ⊕ 1 = 1\`
~~~

[^n]: A note.
`;

test("the author's Markdown arrives in HTML and LaTeX", () => {
  const html = built(PROSE, "html", { "img/a.png": PNG }).stdout;
  for (const part of [
    'lang="en"',
    "<h2>Nim &amp; co</h2>",
    "A, B",
    '<h3 id="heading">',
    "<em>em</em> <strong>strong</strong> <del>gone</del> <code>a_b</code>",
    "H<sub>2</sub>O x<sup>n</sup><br/>next $5 and $6<sup>",
    '<span class="nim-math">a*b*c \\{x\\}</span>',
    "a \\\\\n- b",
    '<ol start="3">',
    "<li>inner</li>",
    "<blockquote>",
    'href="https://example.org/a_b"',
    `src="data:image/png;base64,${PNG.toString("base64")}" alt="red dot"`,
    '>|x|</span></td><td class="nim-r">2',
    "echo &quot;$a $b$&quot; `{marienbad} 1 ⊕ 1 = 1`",
    "<p>A note.</p>",
  ]) {
    assert.ok(html.includes(part), part);
  }
  const tex = built(PROSE, "latex", { "img/a.png": PNG }).stdout;
  for (const part of [
    "\\emph{em}",
    "$a*b*c \\{x\\}$",
    "\\$5",
    "\\item[3.]",
    "\\footnote{",
    "\\href{https://example.org/a_b}{link}",
  ])
    assert.ok(tex.includes(part), part);
  assert.ok(!html.includes("hidden") && !tex.includes("hidden"));
});

test("Markdown output keeps the author's text and copies the images", () => {
  const cwd = folder({ "l.md": PROSE, "img/a.png": PNG });
  run("build l.md -o out/h.md", { cwd });
  assert.equal(read(cwd, "out/h.md"), PROSE);
  assert.deepEqual(filesIn(cwd, "out"), ["out/.h.md.marienbad-files", "out/h.md", "out/img/a.png"]);
  refused("build l.md -o l.md", /is an input/, { cwd });
});

test("generated text is spliced into quotes, lists and footnotes, under its heading", () => {
  const text =
    "## Part[^b][^a]\n\n> 1. item\n>    ```marienbad\n>    5 --title T\n>    ```\n\n[^a]: `{marienbad} 1 xor 2`\n[^b]: ``{marienbad} 2 2 second``\n\n> ~~~marienbad\n> 0 --title U\n\nend\n";
  assert.match(
    built(text, "markdown").stdout,
    /^## Part\[\^b\]\[\^a\]\n\n> 1\. item\n> *\n> {4}### T\n(>.*\n)+\n\[\^a\]: 1 ⊕ 2 = 3\n\[\^b\]: v.pozici \(2, 2\) vyhrává druhý hráč\n\n> ### U\n(>.*\n)+\nend\n$/,
  );
});

test("all mistakes are reported together, and nothing is written", () => {
  const cwd = folder({
    "l.md": "---\ntitle: T\n---\nA `{marienbad} (3,3,2) -> (2,3,2)`\n\nB `{marienbad} 1 ⊕ 5 = 6`\n",
    "out.html": "old",
  });
  refused(
    "build l.md -o out.html",
    /l.md:4:3: false claim: .*\(1, 3, 2\).*l.md:6:3: false claim: the nim-sum is 4/s,
    { cwd },
    1,
  );
  fs.appendFileSync(
    path.join(cwd, "l.md"),
    block("explain 1 x", "# fine", "1 -o x.html", "build .", "tree 'open"),
  );
  refused(
    "build l.md -o out.html",
    /:4:3:.*:6:3:.*:8:1: 'x' is not.*:10:1: --output cannot.*:11:1: a lesson cannot build.*:12:1: the quote/s,
    { cwd },
  );
  assert.deepEqual([filesIn(cwd), read(cwd, "out.html")], [["l.md", "out.html"], "old"]);
  refused("build l.md", /l.md:2:\d+: the front matter is not valid YAML/, {
    cwd: folder({ "l.md": "---\ntitle: a: b\n---\n" }),
  });
});

test("a false check in a block is shown, and each line is an item of the JSON", () => {
  const cwd = folder({
    "l.md": `\`{marienbad} 1 1 first --misere\`\n\n${block("check (2) -> (1)", "explain --from 'my list.txt'")}`,
    "my list.txt": "1 2",
  });
  const { title, items } = json("build l.md", { cwd });
  assert.deepEqual([title, items[0].holds, items[1].kind], ["l", false, "collection"]);
});

test("a lesson reads nothing outside its folder", () => {
  const cwd = folder({ "secret.txt": "1 2", "in/keep": "" });
  fs.symlinkSync("../secret.txt", path.join(cwd, "in/link.txt"));
  for (const text of [
    block("--from ../secret.txt"),
    block("--from link.txt"),
    block(`--from ${cwd}/secret.txt`),
    block("--from -"),
    block("exercises --roster ../secret.txt"),
    "![a](../secret.txt)",
    "![a](%2e%2e/secret.txt)",
  ]) {
    fs.writeFileSync(path.join(cwd, "in/l.md"), text);
    refused("build in/l.md -f html", /l.md:\d+:\d+: .* is outside the lesson's folder/, { cwd });
  }
});

test("other raw HTML and script links stay text, with a warning", () => {
  const { stdout, stderr } = built(
    "a\n\n<script>alert(1)</script>\n\n[x](javascript:alert(1))\n\n##\u00a0b\n",
    "html",
  );
  assert.ok(
    stdout.includes("&lt;script&gt;alert(1)&lt;/script&gt;") && !stdout.includes("javascript"),
  );
  assert.match(
    stderr,
    /l.md:7:3: warning: a no-break space.*\nl.md:3:1: warning: the raw HTML.*\nl.md:5:5: warning/,
  );
});

test("the author chooses whether exercises come with answers", () => {
  const lesson = (option) => block(`exercises --count 3 --seed s ${option}`);
  assert.equal(built(lesson("--answers folded"), "html").stdout.match(/<details>/g).length, 6);
  assert.match(built(lesson("--answers folded"), "json").stdout, /winning_moves/);
  assert.doesNotMatch(built(lesson(""), "html").stdout, /<details|<table/);
  assert.doesNotMatch(built(lesson(""), "json").stdout, /winn|seed|type|nim_sum/);
});

test("a span keeps the author's binary", () => {
  assert.equal(
    spaced(built("`{marienbad} 101₂ ⊕ 011₂`, `{marienbad} (1,101)2`", "markdown").stdout),
    "101₂ ⊕ 011₂ = 110₂ = 6, (1, 101)₂",
  );
});

test("math is found in each of GitHub's spellings, and likely slips get a warning", () => {
  const text = "---\ntitle: T $t$\n---\n$`a`$ $\\text{if $b$}$\n\n```math\nc\n```\n";
  assert.deepEqual(
    [...built(text, "html").stdout.matchAll(/class="nim-math.*?">([^<]*)/g)].map(
      (match) => match[1],
    ),
    ["t", "a", "\\text{if $b$}", "c\n"],
  );
  const { stderr } = built(
    "a \\oplus b\n\n$50 %$\n\n$\\frac{a}{b$\n\n`{Marienbad} 1 ⊕ 1 = 1`\n",
    "html",
  );
  assert.match(
    stderr,
    /:1:1: warning: .*like TeX.*\n.*:3:1: .*a % that.*\n.*:5:1: .*unbalanced.*\n.*:7:1: .*did you mean/,
  );
});

test("a heading's id is in lower case in every alphabet", () => {
  const cwd = folder({ "a.md": "# T\n\n## Ωmega Ÿ\n\n[there](#ωmega-ÿ)\n" });
  assert.match(run("build a.md -f html", { cwd }), /<h2 id="ωmega-ÿ">Ωmega/);
  assert.equal(run("build a.md -f tex", { cwd }).match(/\\nimanchor\{nim-/g).length, 2);
});

const underKeys = (keys, fence = "---") =>
  built(`${fence}\n${keys}\n${fence}\n\n${block("1 1")}`, "json");

test("the rule of play is read in Czech and English, in YAML and TOML", () => {
  const winner = (...parts) => JSON.parse(underKeys(...parts).stdout).items[0].winner;
  for (const keys of [
    "betl: ano",
    "Betlová hra: true",
    "misere_play: yes",
    "pravidlo: betl",
    "Pravidla: betlová",
    "pravidlo: poslední prohrává",
    "rules: Misère play",
    "hra: NIM\nbetl: ano\nrule: misere",
    "base: &base {betl: ano}\n<<: *base",
  ])
    assert.equal(winner(keys), "first", keys);
  for (const keys of [
    "betl: ne",
    "pravidlo: normální",
    "pravidlo: poslední vyhrává",
    "varianta: A\ntype: post\ntags: [betl]",
  ])
    assert.equal(winner(keys), "second", keys);
  assert.equal(winner('betl = "ano"', "+++"), "first");
  assert.equal(winner('[params]\n"pravidlo" = "betl"', "+++"), "first");
});

test("a key that may mean another rule or game is refused", () => {
  for (const [keys, cause, fence] of [
    ["betl: snad", /'betl' takes false or true/],
    ["poslední vyhrává: ne", /would not set the rule/],
    ["pravidlo: obrácené", /'pravidlo' takes normal or misere/],
    ["betl: ano\npravidlo: normální", /'pravidlo' contradicts/],
    ["mizere: ano", /'mizere' would not set the rule/],
    ["normal-play: false", /would not set the rule/],
    ["kdo bere poslední, ten prohrává: ano", /would not set the rule/],
    ["varianta: betlová", /'varianta' would not set the rule/],
    ["game-rules: last move loses", /would not set the rule/],
    ["marienbad: {betl: ano}", /under another key, 'betl'/],
    ["hra: kayles", /whatever 'hra' says/],
    ["název hry: Wythoff", /name the game before each position/],
    ["take: [1, 3, 4]", /name the game before each position/],
    ["params:\n  game: kayles", /name the game before each position/],
    ['hra = "kayles"', /name the game before each position/, "+++"],
    ["betl: ano", /counts only in the front matter/, "***"],
  ]) {
    const { status, stderr } = underKeys(keys, fence);
    assert.match(stderr, cause);
    assert.match(stderr, /^l\.md:[23]:\d+: /m);
    assert.equal(status, 2);
  }
});

test("only a slip of our name is taken for one", () => {
  const uses = (word) => [`\`{${word}} 1 2\`\n`, `~~~${word}\n1 2\n~~~\n`];
  for (const text of ["maintainer", "mandarin", "marinade", "mariadb", "mermaid"].flatMap(uses)) {
    const { status, stdout } = built(text, "html");
    assert.deepEqual([status, stdout.includes("1 2")], [0, true], text);
  }
  for (const text of ["marienbat", "mareinbad", "marianbat", "narienbad", "mariebad"].flatMap(uses))
    assert.match(built(text, "html").stderr, /did you mean `\{marienbad\}/, text);
});
