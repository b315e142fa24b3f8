// What KaTeX typesets on a page, LaTeX typesets on paper.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import test from "node:test";
import { addressOf, count, visitsInChromium } from "./browsers.js";
import { bodyOf, lines, printedCleanly } from "./lessons.js";
import { needs, read, root } from "./support.js";

needs("pdflatex", "pdftotext", "npm:katex");
const katex = createRequire(import.meta.url)("katex");
const visit = await visitsInChromium();

function works(tex) {
  try {
    return katex.renderToString(tex, { strict: () => "ignore" });
  } catch {
    return false;
  }
}

test("LaTeX knows every command of KaTeX's", () => {
  const source = read(root, "tests/node_modules/katex/dist/katex.js");
  const names = [
    ...new Set([...source.matchAll(/["']\\\\([a-zA-Z]+)["']/g)].map(([, name]) => name)),
  ];
  const ours = [...read(root, "templates/katex.tex").matchAll(/^\\nimdef\{(\w+)\}/gm)].map(
    ([, name]) => name,
  );
  const { warn, log, error } = console;
  Object.assign(console, { warn() {}, log() {}, error() {} }); // some commands only print
  const use = (name) => ["", "{a}", "{a}{b}"].map((rest) => `x\\${name}${rest}`).find(works);
  const usable = names.filter(use);
  const uses = usable.filter((name) => ours.includes(name)).map(use);
  Object.assign(console, { warn, log, error });
  assert.ok(usable.length > 900 && uses.length > 200);
  const asked = usable
    .filter((name) => !ours.includes(name))
    .map((name) => `$\\ifcsname ${name}\\endcsname\\else\\text{LACKS${name}}\\fi$`);
  const environments = ["dcases", "rcases", "drcases", "pmatrix*"].map(
    (name) => `$$\\begin{${name}}a&b\\end{${name}}$$`,
  );
  const { words } = printedCleanly(
    lines(
      ...[...uses.map((tex) => `$${tex}$`), ...asked, ...environments].map((line) => `${line}\n`),
    ),
  );
  assert.equal(words.match(/LACKS\w+/g), null);
});

test("a set, an exponent with arguments and a display within a line are typeset", () => {
  const text =
    "$\\set{x | x > 1}$ and $\\Set{y | y}$, $2^\\binom{k}{2}$ and \\[n - 2^k\\] but \\[1\\] and \\[sic\\].\n";
  assert.match(printedCleanly(text).words, /\{x \| x > 1\} and \{y \| y\}.*but \[1\] and \[sic\]/);
  assert.match(bodyOf(text), /nim-display">n - 2\^k</);
});

test("subequations share a number, on a page and on paper", async () => {
  const text = lines(
    "\\begin{subequations}\\label{all}",
    "\\begin{align}a &= b \\label{one}\\\\ c &= d\\end{align}",
    "\\begin{equation}e = f\\end{equation}",
    "\\end{subequations}",
    "",
    "$$g$$ {#eq-g}",
    "",
    "See \\eqref{all}, \\eqref{one} and @eq-g.",
  );
  assert.match(
    printedCleanly(text).words,
    /\(1a\).*\(1b\).*\(1c\).*\(2\) See \(1\), \(1a\) and Equation 2/,
  );
  assert.deepEqual(bodyOf(text).match(/tag\{\w+\}/g), ["tag{1a}", "tag{1b}", "tag{1c}", "tag{2}"]);
  await visit(addressOf("build -", text), async (page) =>
    assert.equal(await count(page, ".nim-untypeset"), 0),
  );
});

test("a reference to mathematics is typeset", () => {
  const text =
    "## Sum $G \\oplus H$ {#sec-s}\n\n$$a \\tag{$\\star$}\\label{st}$$\n\nSee @sec-s and \\eqref{st}.\n";
  assert.match(printedCleanly(text).words, /See Sum G ⊕ H and \(⋆\)/);
  assert.match(
    bodyOf(text),
    /See <a[^>]*>Sum <span class="nim-math">G .*\(<span class="nim-math">\\star/,
  );
});

test("a footnote keeps its formulas in the line, and is printed from a table's head", async () => {
  const text = "|A[^a]|B|\n|-|-|\n|1[^b]|2|\n\n[^a]: For $n$ and $m$.\n[^b]: Second.\n";
  assert.match(printedCleanly(text).words, /For n and m\..*Second/);
  await visit(addressOf("build -", text), async (page) =>
    assert.equal(await count(page, ".nim-scrolls"), 0),
  );
});
