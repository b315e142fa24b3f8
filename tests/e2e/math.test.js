// The author's mathematics, in a browser and on paper.
/* global document */
import assert from "node:assert/strict";
import test from "node:test";
import { launch, pageWith, prefer, visit } from "./browsers.js";
import {
  assertHas,
  assertWarnings,
  bodyOf,
  builtCleanly,
  lines,
  printedCleanly,
} from "./lessons.js";
import { PNG, attempt, filesIn, folder, needs, read, refused, root, run, upTo } from "./support.js";

needs("pdflatex", "pdftotext");
const browser = await launch("Chromium");

const tex = String.raw;
const formulasOf = (text) =>
  [...bodyOf(text).matchAll(/class="nim-math.*?">([^<]*)/g)].map(([, source]) =>
    source.replaceAll("&amp;", "&").trim(),
  );

const inBrowser = (html, look, { viewport, colorScheme = "light" } = {}) =>
  visit(
    browser,
    pageWith(html),
    async (page) => {
      await prefer(page, colorScheme);
      await page.evaluate("document.fonts.ready");
      return page.evaluate(look);
    },
    { viewport },
  );

await test("LaTeX's own delimiters are read, and brackets stay brackets", () => {
  const text = lines(
    tex`\(a_1\) and \[1\] and \[b\]` + "\n",
    tex`\[2\]` + "\n",
    tex`\[`,
    "c *d*",
    tex`\]` + "\n",
    tex`\begin{gather*}`,
    tex`e \\`,
    "- f",
    tex`\end{gather*}`,
  );
  assert.deepEqual(formulasOf(text), [
    "a_1",
    "c *d*",
    "\\begin{gather*}\ne \\\\\n- f\n\\end{gather*}",
  ]);
  assertHas(bodyOf(text), "and [1] and [b]", "<p>[2]</p>");
});

await test("emphasis works on either side of a formula", () => {
  assert.equal(
    bodyOf("$N$**-heaps**, **pre-**$x$, *$k$*th, **$y$**.\n")
      .replace(/<\/?span.*?>/g, "")
      .match(/<p>(.*)<\/p>/)[1],
    "N<strong>-heaps</strong>, <strong>pre-</strong>x, <em>k</em>th, <strong>y</strong>.",
  );
});

const MACROS = lines(
  "---",
  tex`title: On $\N \oplus \R$`,
  "---",
  tex`\newcommand{\N}{\mathbb{N}_0}`,
  tex`\DeclareMathOperator{\mex}{mex}` + "\n",
  "::: remark",
  tex`$$\newcommand\R{xy} \newcommand{\pair}[2][0]{(#1, #2)} % a pair`,
  tex`\def\twice#1{#1#1} \let\was\phi \renewcommand{\phi}{\was_1}$$`,
  ":::\n",
  tex`$\mex\N$ $\pair{a} \pair[b]c$ $\frac\R2 \twice\pi x$ $\phi$ $a \lt b \gt \Z$`,
);

await test("macros serve the whole lesson, its title included", () => {
  assert.deepEqual(formulasOf(MACROS), [
    tex`\mathbb{N}_0 \oplus xy`,
    tex`\operatorname{mex}\mathbb{N}_0`,
    "(0, a) (b, c)",
    tex`\frac{xy}{2} \pi\pi x`,
    tex`\phi_1`,
    tex`a \lt b \gt \Z`,
  ]);
  assertHas(builtCleanly(MACROS, "html"), "<title>On N ⊕ R</title>");
  assert.match(printedCleanly(MACROS).words, /mex ?N0 \(0, a\)\(b, c\).*a < b > Z/);
  assert.equal(builtCleanly(tex`$\def\a{b}\a$`, "markdown"), tex`$\def\a{b}\a$`);
});

await test("equations have the same numbers in a browser and on paper", async () => {
  const text = lines(
    tex`See \eqref{last}, $x = \eqref{row}$ and @eq-first.` + "\n",
    "$$ a $$ {#eq-first}\n",
    tex`\begin{align} b &= \begin{cases} 1 \\ 2 \end{cases} \\ &= c \nonumber \\ &= d \label{row} \end{align}` +
      "\n",
    tex`\begin{eqnarray} e &=& f \end{eqnarray}` + "\n",
    tex`\begin{multline} g \\ h \end{multline}` + "\n",
    tex`$$\begin{equation} i \tag{A} \end{equation}$$` + "\n",
    tex`$$\begin{equation} j \label{last} \end{equation}$$`,
  );
  const numbers = "(6) (3) (1) (2) (3) (4) (5) (A) (6)".split(" ");
  const shown = await inBrowser(builtCleanly(text, "html"), () => {
    for (const hidden of document.querySelectorAll(".katex-mathml")) hidden.remove();
    return document.querySelector("main").textContent;
  });
  for (const words of [shown, printedCleanly(text).words]) {
    assert.deepEqual(words.match(/\(\w\)/g), numbers);
    assert.match(words, /Equation\s1/);
  }
  assert.equal(builtCleanly("$$\na\n$$ {#eq-a}\n", "markdown"), "$$\na \\tag{1}\n$$\n");
});

await test("a formula that cannot be typeset is reported with its line", () => {
  assertWarnings(
    lines(
      "Text",
      tex`and $\nosuch$`,
      "$a^1^2$",
      tex`$\def\a{\a\a}\a$`,
      tex`$\eqref{none}$`,
      tex`$$\begin{array}{cc} 1 & 1 \\ \cline{2-2} & 0 \end{array}$$`,
      "$𝒩 ř$",
    ),
    [
      /^2: .*cannot be typeset.*\\nosuch$/,
      /^3: .*Double superscript/,
      /^4: .*never ends/,
      /^5: broken reference/,
      /^6: .*\\cline/,
    ],
  );
  const lessons = upTo(60).map((n) => [`c/${n}.md`, n % 30 ? "$a$" : tex`$\nosuch$`]);
  assert.match(
    attempt("build c -o site", { cwd: folder(Object.fromEntries(lessons)) }).stderr,
    /^c\/30.md:1:1: warning.*\nc\/60.md:1:1: warning.*\n$/,
  );
});

await test("npm's KaTeX comes before the system's, and without Node the build says so", () => {
  const cwd = folder({ "good.md": "$a$\n", "bad.md": tex`$\nosuch$` });
  const build = (words, env) =>
    attempt(`build ${words} -o a.html`, { cwd, env: { ...process.env, ...env } });
  const newest = { NODE_PATH: `${root}/tests/node_modules` };
  const { version } = JSON.parse(read(newest.NODE_PATH, "katex/package.json"));
  assert.equal(build("good.md --strict", newest).status, 0);
  assert.ok(read(cwd, "a.html").includes(`"${version}"`));
  const refusal = build("bad.md --strict", newest);
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /^bad.md:1:1: .*cannot be typeset.*\\nosuch/);
  const unchecked = build("good.md --strict", { PATH: cwd });
  assert.equal(unchecked.status, 2);
  assert.match(unchecked.stderr, /formulas are not checked, as Node.js is missing/);
});

await test("a false nim-sum of plain numbers stops the build, unless it is marked", () => {
  const wrong = [
    tex`$9 \oplus 3 = 12$`,
    "$4 = 1 ⊕ 2 ⊕ 3.$",
    tex`$101_2 \oplus 11_{2} = 111_2$`,
    tex`$x = 1, \quad (1 \oplus 2) \oplus 4 = 3 \oplus 5$`,
    tex`\begin{align} s &= 2 \oplus 3 \\ &= 5 \end{align}`,
    tex`$\def\xor{\oplus} 1 \xor 1 = 2$`,
  ];
  const cwd = folder({ "l.md": lines(...wrong) });
  for (const format of ["html", "markdown"]) {
    const messages = refused(`build l.md -f ${format}`, /'9 \\oplus 3' is 10, not 12/, { cwd }, 1);
    assert.deepEqual(
      messages.match(/^l.md:\d+(?=:1: false equation)/gm),
      wrong.map((_, index) => `l.md:${index + 1}`),
    );
  }
  bodyOf(
    lines(
      `${wrong[0]}{.unchecked}`,
      tex`$9 \oplus 3 = 10 = 1010_2$ $101 \oplus 11 = 110$ $9 \oplus 3 \ne 12$ $9 \oplus 3 \not= 12$ $2 + 1 \oplus 1 = 2$`,
      tex`$x_1 \oplus 2 = 7$ $2^3 \oplus 1 = 9$ $1 \oplus 1 = 2 \cdot 0$ $1 \oplus 1001 = 1,000$ $*1 \oplus *2 = *3$`,
      tex`\begin{gather} 1 \oplus 2 = 3 \\ 4 \oplus 1 = 5 \end{gather}`,
    ),
  );
});

await test("a page carries the fonts that it needs, and no others", async () => {
  const fontsOf = (text) =>
    builtCleanly(text, "html").match(/(?<=@font-face\{font-family:KaTeX_)\w+/g);
  assert.doesNotMatch(builtCleanly("Text", "html"), /katex|nim-box/i);
  assert.deepEqual(fontsOf("$x$"), ["Main", "Math"]);
  const letters = builtCleanly(
    tex`$G$ $\mathcal{G}$ $\mathbb{G}$ $\mathbf{G}$ $\mathfrak{G}$ $\mathsf{G}$`,
    "html",
  );
  const faces = await inBrowser(letters, () =>
    [...document.querySelectorAll(".katex-html .mord")].map((letter) => {
      const { fontFamily, fontWeight, fontStyle } = getComputedStyle(letter);
      return [...document.fonts].findIndex(
        (font) =>
          `${font.family} ${font.weight} ${font.style} ${font.status}` ===
          `${fontFamily} ${fontWeight} ${fontStyle} loaded`,
      );
    }),
  );
  assert.equal(new Set(faces.filter((face) => face >= 0)).size, 6);
  const cwd = folder({ "c/a.md": tex`$\mathbb{N}$`, "c/b.md": "Text" });
  run("build c -o site", { cwd });
  assert.equal(filesIn(cwd, "site").filter((name) => name.includes("KaTeX_")).length, 2);
  assert.doesNotMatch(read(cwd, "site/b.html"), /katex/i);
});

await test("rows are aligned, and a long formula scrolls on a phone", async () => {
  const long = upTo(30).join(" + ");
  const text = tex`$$\begin{aligned} s &= 1 + 2 + 3 \\ t + u &= 6 \end{aligned}$$ $$${""}${long}$$ {#eq-a} and $\frac{${long}}{2}$`;
  const seen = await inBrowser(
    builtCleanly(text, "html"),
    () => ({
      signs: [...document.querySelectorAll(".katex-html .mrel")].map((sign) =>
        Math.round(sign.getBoundingClientRect().x),
      ),
      page: document.documentElement.scrollWidth,
      scrolling: [...document.querySelectorAll(".nim-math[tabindex]")].filter(
        (math) => math.scrollWidth > 600,
      ).length,
    }),
    { viewport: { width: 360, height: 600 } },
  );
  assert.deepEqual(seen, { signs: [seen.signs[0], seen.signs[0]], page: 360, scrolling: 2 });
});

await test("without KaTeX's stylesheet a formula shows once, as MathML", async () => {
  const html = builtCleanly("$x$", "html").replace(/<style>.*?<\/style>/gs, "");
  const counts = () =>
    ["math", ".katex-html"].map((part) => document.querySelectorAll(part).length);
  assert.deepEqual(await inBrowser(html, counts), [1, 0]);
});

await test("a picture gets a light ground on a dark page", async () => {
  const html = builtCleanly("![a](a.png)", "html", { "a.png": PNG });
  const ground = () => getComputedStyle(document.querySelector("img")).backgroundColor;
  assert.equal(await inBrowser(html, ground, { colorScheme: "dark" }), "rgb(255, 255, 255)");
});

await browser.close();
