// A lesson's structure: boxes, ids, references and contents.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertHas,
  assertWarnings,
  bodyOf,
  builtCleanly,
  lines,
  printedCleanly,
} from "./lessons.js";
import {
  PNG,
  attempt,
  folder,
  needs,
  read,
  refused,
  run,
  spaced,
  spawn,
  succeeded,
} from "./support.js";

needs("pdflatex", "pdftotext");

const LESSON = lines(
  "---\ntitle: Heaps\nsubtitle: Part one\ntoc: true\nsolutions: true\n---",
  "See @thm-last, [lemma @lem-a], [-@exr-b], @fig-a and @sec-tasks.\n",
  "## Theory\n",
  '::: {#thm-first name="On *pairs*"}\nEqual heaps cancel.\n:::',
  "::: {#lem-a}\n### Copying\nCopy the move.\n:::\n",
  "::: proof\n- By induction.\n:::\n",
  "```marienbad\n1 1 --detail brief --id thm-last --title Twins\n```\n",
  "## Tasks {#sec-tasks}\n",
  ":::: {#exr-b points=4}\nWho wins?\n\n::: {.solution}\nThe second.\n:::\n::::\n",
  "> [!WARNING]\n> Count first.\n",
  "::: {.callout-tip}\nPair up.\n:::\n",
  "<details><summary>Hint</summary>\nUse **two** heaps.\n</details>\n",
  "![A dot](a.png){#fig-a width=25%}",
);
const FILES = { "a.png": PNG };
const plain = (text) => spaced(text.replace(/<[^>]*>/g, ""));
const IN_ORDER =
  /Part one.*Theory.*Tasks.*See Theorem 2, lemma 1, 1, Figure 1 and Tasks\..*Theorem 1 \(On pairs\)\. Equal heaps cancel\. Lemma 1 \(Copying\)\. Copy the move\. Proof\..*By induction\..*Theorem 2: Twins.*Exercise 1 \(4 points\)\. Who wins\? Solution\. The second\.( 1)? Warning Count first\.( 1)? Tip Pair up\. Hint Use two heaps\..*Figure 1: A dot/;

test("boxes are numbered by kind and read the same in HTML, text and PDF", () => {
  const { words } = printedCleanly(LESSON, FILES);
  assert.match(words, /Theory [. ]+1 .*Tasks [. ]+\d/);
  for (const text of [
    plain(bodyOf(LESSON, FILES)),
    spaced(builtCleanly(LESSON, "text", FILES)),
    words,
  ]) {
    assert.match(text, IN_ORDER);
    assert.doesNotMatch(text, /:::|[{}@<]|\[!/);
  }
});

test("every reference is a link to an id, in HTML and in Markdown", () => {
  const html = bodyOf(LESSON, FILES);
  const links = [...html.matchAll(/href="#(.*?)"/g)].map(([, id]) => id);
  assert.deepEqual(
    links,
    "theory theorem2-twins sec-tasks thm-last lem-a exr-b fig-a sec-tasks".split(" "),
  );
  for (const id of links) assert.equal(html.split(` id="${id}"`).length, 2, id);
  assertHas(html, "<details><summary>Hint</summary>", 'style="width: 25%;"', "<figcaption>");
  const markdown = builtCleanly(LESSON, "markdown", FILES).replaceAll("\u00a0", " ");
  assertHas(
    markdown,
    "[Theorem 2](#thm-last), [lemma 1](#lem-a), [1](#exr-b)",
    '<span id="thm-first"></span>**Theorem 1** (On *pairs*).\n\nEqual heaps cancel.\n\n',
    "**Lemma 1** (Copying).\n\nCopy",
    "- By induction.\n\n∎\n",
    '<span id="thm-last"></span>\n\n### Theorem 2: Twins',
    '![A dot](a.png)\n\n<span id="fig-a"></span>Figure 1: A dot',
  );
  assert.doesNotMatch(markdown, /:::/);
});

test("a Czech lesson has Czech titles", () => {
  const boxes = [1, 2, 5].map((points) => `::: {#exr-${points} points=${points}}\nText\n:::\n`);
  assert.match(
    spaced(builtCleanly(`---\nlang: cs\n---\n${boxes.join("")}`, "text")),
    /Úloha 1 \(1 bod\).*Úloha 2 \(2 body\).*Úloha 3 \(5 bodů\)/,
  );
});

test("boxes nest in lists and quotes, and code keeps its fences", () => {
  const code = "::: {#thm-x}\n<details>\n$a$**-b** @thm-x {#y} \\(c\\)\n:::";
  const text = `1. ::: {#def-a}\n   In a list.\n   :::\n\n> ::: remark\n> In a quote.\n> :::\n\n~~~\n${code}\n~~~\n\nme@thm-x.org\n`;
  const html = bodyOf(text);
  assert.match(
    html,
    /<li>\s*<div class="nim-box nim-box-definition".*<blockquote>\s*<div class="nim-box/s,
  );
  assertHas(html, code.replace("<details>", "&lt;details&gt;"), ">me@thm-x.org<");
  assert.match(
    builtCleanly(text, "markdown"),
    /^1\. <span id.*\n *\n {3}In a list\.\n *\n\n> \*Remark\.\*\n> *\n> In a/,
  );
});

test("<details> may be laid out in any way", () => {
  for (const text of [
    "<details open><summary>Why</summary>So.</details>",
    "<DETAILS>\n  <summary><b>Why</b></summary>\n\nSo.\n\n</DETAILS>",
    "<details>\n<summary>\nWhy\n</summary>\nSo.</details>",
    '::: {.callout-note collapse="true" title="Why"}\nSo.\n:::',
  ])
    assert.match(
      bodyOf(`${text}\n\nAfter.\n`).replace(/\n|<\/?strong>/g, ""),
      /<details( open="")?><summary>Why<\/summary><p>So\.<\/p><\/details><p>After/,
    );
});

test("anchors, generated headings and steps can be linked to", () => {
  const html = bodyOf(
    lines(
      '<a id="here"></a>Text <a name="there"></a>\n',
      "## Two heaps {#two}\n\n## Here\n\n## End {.unnumbered}\n",
      "```marienbad\n1 2 --title Small\n3 --id lone\n```\n",
      ..."here there end two small lone nim-1-step-2".split(" ").map((id) => `[a](#${id})`),
    ),
  );
  for (const [, id] of html.matchAll(/href="#(.*?)"/g))
    assert.equal(html.split(` id="${id}"`).length, 2, id);
  assertHas(html, 'id="two">Two heaps</h2>');
  assertHas(
    run("build l.md -f html --fragment", { cwd: folder({ "l.md": "::: {#def-a}\nA\n:::\n" }) }),
    'id="def-a"',
  );
});

test("mistakes of structure are reported with their lines", () => {
  assertWarnings(
    lines(
      "@thm-none\n",
      "[a](#nim-7-step-1) [b](/none.md) [c](/about/)\n",
      "::: {#def-a}\n:::\n",
      "## B {#def-a}\n",
      "::: {.columns}\n:::\n:::\n",
      "::: {#exr-a size=large}\n:::\n",
      "A note[^none].\n",
      "[^spare]: Text\n",
      "::: {.proof\n",
      "::: {.proof}",
    ),
    [
      /^1: broken reference.*#thm-none/,
      /^3: broken link.*none.md/,
      /^3: broken link.*#nim-7-step-1/,
      /^8: the id 'def-a' is already used on line 5/,
      /^10: the class 'columns' has no effect/,
      /^12: this ':::' closes no box/,
      /^14: the attribute 'size' has no effect/,
      /^17: '\[\^none\]' is a footnote that is not defined/,
      /^19: this footnote is left out/,
      /^21: this opens no box/,
      /^23: this box is not closed/,
    ],
  );
  refused("build l.md", /l.md:1:1: a reference to 'def-a' could mean this or a later one/, {
    cwd: folder({ "l.md": `${"::: {#def-a}\n:::\n".repeat(2)}\nSee @def-a.` }),
  });
  refused("build l.md", /nested deeper than the limit/, {
    cwd: folder({ "l.md": "::: proof\n".repeat(200) }),
  });
  refused("build l.md", /l.md:2:1: --id takes a name/, {
    cwd: folder({ "l.md": "```marienbad\n1 --id 'a b'\n```\n" }),
  });
});

test("a site's links may start at its top, and lead to a box", () => {
  const cwd = folder({ "c/a.md": "::: {#def-a}\nA\n:::\n", "c/in/b.md": "[a](/a.md#def-a)\n" });
  assert.equal(attempt("build c -o site", { cwd }).stderr, "");
  assertHas(read(cwd, "site/in/b.html"), 'href="../a.html#def-a"');
});

test("a fragment's boxes compile in a Czech document of one's own, twice over", () => {
  const cwd = folder({ "l.md": LESSON.replace("toc: true", "lang: cs"), ...FILES });
  run("build l.md --fragment -o part.tex", { cwd });
  const packages =
    "\\usepackage[T1]{fontenc}\\usepackage{lmodern,amsmath,amssymb,array,booktabs,longtable,tikz,hyperref}\\usepackage[czech]{babel}";
  const source = `\\documentclass{article}${packages}\\begin{document}\\input{part}\\input{part}\\end{document}`;
  succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", source], { cwd }));
});
