// How a document is cut into frames, and the frames in Beamer. deck.test.js has the browser.
import assert from "node:assert/strict";
import test from "node:test";
import {
  KINDS,
  PNG,
  attempt,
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
  upTo,
} from "./support.js";

needs("pdflatex", "pdftotext");

const textOf = (html) => spaced((html ?? "").replace(/<[^>]*>/g, " ")).trim();

function framesOf(args, options) {
  const page = attempt(`${args} --slides -f html -l en`, options).stdout;
  return page
    .slice(page.indexOf("<main>"), page.indexOf("</main>"))
    .split('<section class="nim-frame')
    .slice(1)
    .map((html) => {
      const [head, body] = html.split('<div class="nim-frame-body">');
      const [text, board = ""] = body.split('<div class="nim-frame-board">');
      return { html, title: textOf(head.match(/<h[12]>.*/)?.[0]), text: textOf(text), board };
    });
}
const lessonFrames = (input) => framesOf("build -", { input });

// The text of each page, once the log shows that nothing overflows.
function compiled(cwd) {
  succeeded(spawn("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "a.tex"], { cwd }));
  assert.equal(
    read(cwd, "a.log").match(/^(Overfull|Missing character|.*same identifier).*/gm),
    null,
  );
  return succeeded(spawn("pdftotext", ["a.pdf", "-"], { cwd }))
    .split("\f")
    .slice(0, -1)
    .map(spaced);
}

test("slides are a PDF, LaTeX or HTML, of one lesson or one command", () => {
  for (const format of ["", " -f markdown", " -o a.json", " -o a.txt"])
    refused(`1 5 7 --slides${format}`, /--slides gives a PDF, LaTeX or HTML/);
  refused("play 1 2 --slides", /--slides gives/);
  refused("1 5 7 --slides -f html --fragment", /leave out --fragment/);
  refused(`build ${sample("course")} --slides -o a.pdf`, /takes one lesson/);
  const cwd = folder();
  run("exercises --seed 1 --slides -o a.pdf --key key.tex", { cwd });
  assert.match(succeeded(spawn("pdfinfo", ["a.pdf"], { cwd })), /Beamer/);
  assert.match(read(cwd, "key.tex"), /\\documentclass.*\{article\}/);
});

test("headings and rules start frames, after a title frame", () => {
  const frames = lessonFrames(
    "---\ntitle: Talk\nauthor: Ada\n---\nHello.\n\n# Part\n\n## One\n\na\n\n---\n\nb\n\n## Two\n\n> c\n>\n> ---\n>\n> d\n",
  );
  assert.deepEqual(
    frames.map(({ title, text }) => `${title}|${text}`),
    ["Talk|Ada", "Talk|Hello.", "Part|", "One|a", "|b", "Two|c d"],
  );
  assert.match(frames[2].html, /^ nim-divider/);
  assert.match(frames[3].html, /nim-context">Part</);
});

const words = (stem, count) => upTo(count).map((n) => `${stem}${n}`);
const LONG = {
  sentences: words("Sentence number w", 190).join(". "),
  words: words("w", 900).join(" "),
  emphasis: `*${words("w", 900).join(" ")}*`,
  list: words("1. item w", 40).join("\n"),
  quote: words("> paragraph w", 30).join("\n>\n"),
  table: `|Head|\n|-|\n${words("|w", 50).join("\n")}`,
  code: `~~~\n${words("w", 50).join("\n")}\n~~~`,
};

test("what is too long goes on to further frames, and nothing is lost or repeated", () => {
  for (const [kind, source] of Object.entries(LONG)) {
    const frames = lessonFrames(`# T\n\n## Long\n\n${source}\n`).slice(1);
    assert.ok(frames.length > 2 && frames.length < 9, `${kind}: ${frames.length}`);
    assert.ok(frames.every(({ title }) => title === "Long"));
    assert.deepEqual(
      frames.flatMap(({ text }) => text.match(/w\d+/g)),
      source.match(/w\d+/g),
    );
    for (const { html, text } of frames.slice(1)) {
      if (kind === "sentences") assert.match(text, /^Sentence/);
      if (kind === "table") assert.match(text, /^Head/);
      if (kind === "list") assert.ok(html.includes(`start="${text.match(/\d+/)}"`));
    }
  }
});

test("a footnote stands on each frame that cites it", () => {
  const frames = lessonFrames(
    "# T\n\n## A[^x]\n\na[^y] b[^y]\n\n## B\n\nc[^x]\n\n[^x]: Ex.\n[^y]: Why.\n",
  );
  assert.deepEqual(
    frames.slice(1).map(({ title, text }) => `${title}|${text}`),
    ["A 2|a 1 b 1 Why. Ex.", "B|c 1 Ex."],
  );
});

const litRows = (board) =>
  [...board.matchAll(/<tr[^>]*data-part="lit">.*/g)].map(([row]) => textOf(row));

const wordsOf = ({ title, text }) => `${title} ${text}`.match(/\p{L}+/gu).length;

test("a walkthrough has few slides of few words, beside a board on which the step's part is lit", () => {
  const frames = framesOf("1 5 7");
  assert.ok(frames.length <= 13 && frames.every((frame) => wordsOf(frame) <= 50));
  assert.ok(frames.slice(1).every(({ board }) => /<table|<svg/.test(board)));
  const lit = frames.flatMap(({ board }) => litRows(board).map((row) => row.split(" ")[0]));
  assert.deepEqual(lit, ["nim-sum"]);
  assert.doesNotMatch(frames.find(({ board }) => board.includes("<table")).board, /⊕|<mark/);
  const source = run("1 5 7 --slides -f latex");
  assert.match(source, /\\nimlit .* & \\nimlit 3 &/);
  assert.match(source, /nimstyle\{band\}/);
  assert.doesNotMatch(run("1 5 7 -f latex"), /nimlit|nimstyle\{band\}/);
});

test("a tall table is shown once in full, and beside a step only around the lit row", () => {
  const heaps = [...upTo(19).fill(2 ** 19), 2 ** 19 + 16];
  const frames = framesOf(`${heaps.join(" ")} --detail full`);
  assert.equal(frames.filter(({ text }) => /\b20 524304 /.test(text)).length, 1);
  assert.ok(frames.every(({ html }) => html.split("<tr").length <= 14));
  const board = frames
    .map((frame) => frame.board)
    .find((html) => litRows(html).length && html.includes("…"));
  assert.match(litRows(board)[0], /^2 4 1$/);
  assert.match(textOf(board), /^Column .* … … 2 6 0 .* 2 0 0$/);
});

test("a pause shows its frame twice, and is nothing in a handout", () => {
  const input = "# T\n\n## Q\n\nWho?\n\n. . .\n\nNobody.\n";
  assert.deepEqual(
    lessonFrames(input)
      .slice(1)
      .map(({ text }) => text),
    ["Who?", "Who? Nobody."],
  );
  assert.doesNotMatch(run("build - -f text", { input }), /\. \./);
});

test("notes go to the speaker's own page, and nowhere if solutions are withheld", () => {
  const talk = "# T\n\n## Q\n\nWho?\n\n::: {.notes}\nSECRET\n:::\n";
  const cwd = folder({ "a.md": talk, "b.md": `---\nsolutions: false\n---\n${talk}` });
  run("build a.md --slides -o a.html -l en", { cwd });
  assert.doesNotMatch(read(cwd, "a.html"), /SECRET/);
  assert.match(textOf(read(cwd, "a-notes.html").split("<main>")[1]), /2.*Q.*SECRET/);
  run("build b.md --slides -o b.html", { cwd });
  assert.deepEqual(
    filesIn(cwd).filter((name) => read(cwd, name).includes("SECRET")),
    ["a-notes.html", "a.md", "b.md"],
  );
});

test("a note stands under the frame that it follows, in both kinds of deck", () => {
  const note = (text) => `::: {.notes}\n${text}\n:::\n\n`;
  const block = (line) => `\`\`\`marienbad\n${line}\n\`\`\`\n\n`;
  const notesByFrame = (talk, deck) => {
    const cwd = folder({ "t.md": talk });
    run(`build t.md --slides -o ${deck} -l en`, { cwd });
    return read(cwd, "t-notes.html").split("<main>")[1].split("<h2").slice(1);
  };
  const frameOf = (word, talk, deck) =>
    notesByFrame(talk, deck).findIndex((html) => html.includes(word)) + 1;
  for (const part of [
    block("explain 1 5 7"),
    block("kayles 1 4"),
    block("exercises --count 1 --seed 1 --answers folded"),
    "::: {.solution}\nSeven.\n:::\n\n",
    `::: {.solution}\n${block("explain 3 3 2")}:::\n\n`,
    "::: {.hint}\nCount.\n:::\n\n",
    "<details><summary>More</summary>\n\nText.\n\n</details>\n\n",
    "Second.\n\n. . .\n\n",
  ]) {
    const start = `# T\n\n## A\n\nFirst.\n\n${part}`;
    const last = lessonFrames(start).length;
    for (const rest of ["", "More.\n", "## B\n\nMore.\n"])
      for (const deck of ["t.html", "t.tex"])
        assert.equal(frameOf("SAID", start + note("SAID") + rest, deck), last, part + rest);
  }
  const start = "# T\n\n## A\n\nFirst.\n\n";
  for (const [rest, frame] of [
    [`## B\n\n${note("SAID")}More.`, 3],
    [`## B\n\n${note("SAID")}${block("explain 1 2")}`, 3],
    [`---\n\n${note("SAID")}More.`, 3],
    [`:::: {.solution}\n${note("SAID")}Seven.\n::::`, 3],
    [`---\n\n${note("SAID")}`, 2],
  ])
    assert.equal(frameOf("SAID", start + rest, "t.html"), frame, rest);
});

test("a lead-in stays with what it introduces, wherever the frame ends", () => {
  for (const lines of upTo(12)) {
    const frames = lessonFrames(
      `# T\n\n## A\n\n${words("Line w", lines).join(".\n\n")}.\n\nThese are:\n\n- one\n- two\n- three\n`,
    );
    assert.match(frames.find(({ text }) => text.includes("These")).text, /are: one/);
  }
});

const command = (line) => `~~~marienbad\n${line}\n~~~\n\n`;
const box = (name, text) => `::: {${name}}\n${text}\n:::\n\n`;
const topic = (source) => lessonFrames(`# T\n\n## A\n\n${source}`).slice(1);

test("text that needs two frames is parted near its middle", () => {
  for (const source of [words("- w", 13).join("\n"), words("w", 10).join("\n\n")]) {
    const counts = topic(source).map(({ text }) => text.match(/w\d+/g).length);
    assert.equal(counts.length, 2);
    assert.ok(Math.abs(counts[0] - counts[1]) <= 2, `${counts}`);
  }
});

test("a claim is not left without its proof", () => {
  const claim = box("#thm-a", "Claimed.");
  const proof = (lines) => box(".proof", words("Step w", lines).join("\n\n"));
  for (const source of [claim + proof(8), "Before.\n\n".repeat(4) + claim + proof(4)])
    assert.match(topic(source).find(({ text }) => text.includes("Claimed")).text, /Step/);
});

test("a few lines are set large, but do not move at a pause", () => {
  assert.match(topic("Alone.")[0].html, /^ nim-cue/);
  for (const { html } of topic("Who?\n\n. . .\n\nNobody.")) assert.doesNotMatch(html, /nim-cue/);
});

test("a figure stands only beside its own text", () => {
  const warning = box(".callout-warning", "Other.");
  for (const line of ["2 4 --only position", "2 4 --only position --id fig-a", "check 2 4 first"]) {
    const frames = topic(
      `${warning}Own:\n\n${command(line)}Other.\n\n${warning}${command(line.replace("-a", "-b"))}`,
    );
    assert.match(frames.find(({ text }) => text.includes("Own")).board, /<svg/, line);
    for (const { text, board } of frames) assert.ok(!board || !text.includes("Other"), line);
  }
  const [numbered] = topic(`See @fig-a.\n\n${command("2 4 --only position --id fig-a")}`);
  assert.match(textOf(numbered.board), /Figure 1/);
  assert.equal(numbered.html.split('id="fig-a"').length, 2);
});

test("a task has its tall figure beside it", () => {
  const frames = topic(command("exercises wythoff --count 1 --seed p6a"));
  assert.match(frames.find(({ text }) => text.includes("Wythoff")).board, /<svg/);
});

test("an example keeps its title under a lead-in", () => {
  const [first] = topic(`Look:\n\n${command("explain 2 4 --id exm-a")}`);
  assert.match(`${first.title}|${first.text}`, /^Example 1.*\|Look:/);
});

test("a game has one frame, under its own title", () => {
  for (const game of ["3 5 7", "chomp 4 4 4"])
    for (const before of ["", "Try it:\n\n"]) {
      const frames = topic(`${before}${command(`play ${game}`)}After.`);
      assert.equal(frames.length, 2);
      assert.match(frames[0].title, /^Play .*\(\d, \d, \d\)/);
      assert.deepEqual([frames[1].title, frames[1].text], ["A", "After."]);
    }
});

test("Beamer sets boxes as boxes, and a proof as text", () => {
  const names = ["#def-a", "#thm-a", ".proof", "#exr-a", ".callout-warning"];
  const input = `# T\n\n${names.map((name) => box(name, "Text.")).join("")}`;
  assert.deepEqual(
    run("build - --slides -f latex", { input }).match(/(?<=\\begin\{nimblock\}\{)\w+/g),
    ["nimblue", "nimblue", "gray", "nimred"],
  );
});

test("an item that goes on to the next frame does not repeat its marker", () => {
  const frames = lessonFrames(`# T\n\n## A\n\n1. outer\n${words("   - w", 30).join("\n")}\n`);
  assert.ok(frames.length > 2);
  for (const { html } of frames.slice(2))
    assert.match(html, /<ol[^>]*>\s*<li class="nim-continued"/);
});

test("an answer never shares a frame with its question", () => {
  const frames = lessonFrames(
    "```marienbad\nexercises --count 2 --seed 1 --answers folded\n```\n\nEnd.",
  );
  const titles = [...new Set(frames.map(({ title }) => title))];
  assert.equal(
    titles.filter((title) => /^(Hint|Solution).* [12]$/.test(title)).length,
    4,
    `${titles}`,
  );
  assert.equal(frames.at(-1).text, "End.");
});

test("no frame of the sample lectures overflows in Beamer, and each is one page", () => {
  for (const lesson of ["1-prednaska", "2-cviceni", "3-lecture", "4-seminar"]) {
    const cwd = folder();
    run(`build ${sample(`course/${lesson}.md`)} --slides -o a.tex`, { cwd });
    assert.equal(compiled(cwd).length, framesOf(`build ${sample(`course/${lesson}.md`)}`).length);
  }
});

test("nor does one of unusual commands, or of unwieldy text", () => {
  const commands = KINDS.filter((kind) => /\d{12}|29 30|--add 8/.test(kind));
  const cwd = folder({
    "a.png": PNG,
    "a.md": `# ${"A long title. ".repeat(30)}\n\n## 50% & #1 {x}[^n] ${"and more ".repeat(30)}\n
${Object.values(LONG).join("\n\n## More\n\n")}\n
![dot](a.png) [back](#more)\n
$$${words("a_", 9).join(" + ").concat(" + ").repeat(8)} 1$$\n
- a\n  - b\n    - c\n      - d\n        - deepest\n
~~~marienbad\n${commands.join("\n")}\n~~~\n\n[^n]: A note.\n`,
  });
  run("build a.md --slides -o a.tex", { cwd });
  const pages = compiled(cwd);
  assert.match(pages[1], /50% & #1 \{x\}.*A note/);
  assert.match(pages.join(""), /w900.*deepest/);
});

const TEXTBOOK = String.raw`---
title: On $x^2$
subtitle: Part two
toc: true
---
## Claims

::: {#thm-a name="Main"}
$$\newcommand{\val}{g} \val(0) = 0$$ {#eq-zero}
:::

::: {.proof}
${words("Line w", 20).join(".\n\n")}.

### Inner heading

By @eq-zero, $\val(1) = 1$.
:::

## Tasks

::: {#exr-a}
Use @thm-a.

::: {.solution}
Easy.
:::
:::

::: {#exm-a}
~~~marienbad
explain 1 2 --detail brief
~~~
:::

See @exm-a.
`;

test("boxes, references and mathematics work across frames", () => {
  const frames = lessonFrames(TEXTBOOK);
  const page = frames.map(({ html }) => html).join("");
  assert.equal(frames[0].text, "Part two");
  assert.equal(frames[1].text, "Claims Tasks");
  const proof = frames.filter(({ text }) => /Line w|Inner/.test(text));
  assert.ok(proof.length > 1 && proof.every(({ text }) => text.includes("Proof.")));
  assert.deepEqual(
    proof.filter(({ html }) => html.includes("nim-box-proof")),
    proof.slice(-1),
  );
  assert.doesNotMatch(frames.find(({ text }) => text.includes("Use ")).text, /Easy/);
  const links = [...page.matchAll(/href="#(.*?)"/g)].map(([, id]) => id);
  assert.deepEqual(links, ["claims", "tasks", "eq-zero", "thm-a", "exm-a"]);
  for (const id of links) assert.equal(page.split(` id="${id}"`).length, 2, id);

  const cwd = folder();
  run("build - --slides -o a.tex -l en", { cwd, input: TEXTBOOK });
  assert.match(
    compiled(cwd).join(""),
    /Theorem 1 \(Main\).*\(1\).*Inner heading By Equation 1, g\(1\).*Use Theorem 1.*See Example 1/,
  );
  assert.doesNotMatch(read(cwd, "a.log"), /does not exist|undefined/);
});
