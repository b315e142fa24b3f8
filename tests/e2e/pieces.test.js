// What a lecturer chooses: pieces, blanks, and what the reader knows.
import assert from "node:assert/strict";
import test from "node:test";
import { valueOf } from "./game-search.js";
import { attempt, folder, json, read, refused, run, spaced, upTo } from "./support.js";

const told = (args, options) => spaced(attempt(`${args} -l en`, options).stdout).trim();
const block = (...lines) => `\`\`\`marienbad\n${lines.join("\n")}\n\`\`\`\n`;
const lesson = (input, more = "") => spaced(run(`build - -l en${more}`, { input }));
const times = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;
const SUM = "take=1-3 9 + take=1-5 10 + take=1-7 14";

test("a walkthrough stays within its words", () => {
  for (const [args, most] of [
    ["1 5 7", 450],
    ["1 5 7 --known all", 130],
    ["kayles 1 11", 365],
    [SUM, 320],
    ["staircase 2 1 3 1", 260],
  ]) {
    const words = told(args).match(/\S*[A-Za-z]\S*/g).length;
    assert.ok(words <= most && words > 50, `${args}: ${words}`);
  }
});

test("pieces come in the order named, without a heading", () => {
  assert.match(
    told("1 5 7 --only answer,rules"),
    /^The first player wins.*\(1, 5, 4\)\. Two players.*stone wins\.$/,
  );
  assert.match(told("1 5 7 --only table"), /^Heap Decimal .* nim-sum 3 0 1 1$/);
  assert.match(told("1 5 7 --only rules --title Nim"), /^Nim === Two players/);
  assert.match(told("kayles 4 --only table"), /^Position 0 1 2 3 4 ─+ Grundy value 0 1 2 3 1$/);
  assert.match(told("take=1-3 5 --only figure"), /P N N N P N$/);
  assert.match(told("check 3 3 2 to 2 3 2 --only answer"), /^Claim\. .* The claim is false/);
  assert.equal(attempt("check 3 3 2 to 2 3 2 --only answer").status, 1);
  assert.match(told("theory grundy --only statement"), /^The mex.*Theorem \(Sprague.*is zero\.$/);
  assert.match(told("theory grundy --only proof"), /^The mex.* Proof\..*∎$/);
  assert.doesNotMatch(told("theory theorem --only example"), /Bouton|Proof/);
});

test("a piece that the command lacks is an error that lists those it has", () => {
  refused(
    "1 5 7 --only proof",
    /no piece 'proof'; it has position, rules, table, figure, answer$/m,
  );
  refused("values kayles --only position", /it has rules, table, figure, answer$/m);
  refused("1 5 7 --only answer --blank", /with --blank.*it has position, rules, table$/m);
  refused("1 5 7 --only tabel", /no piece 'tabel'/);
  refused("1 5 7 --known nimm", /--known takes a list of rules, binary/);
});

const COMMANDS = [
  "1 5 7",
  "1 1 5 --misere",
  "1000 2000 3001",
  "take=1,3,4 100",
  "kayles 1 11",
  "kayles 9 --misere",
  "nimble 1 3 + nim 2",
  "staircase 2 1 3 1",
  "values dawson",
  "values kayles --misere",
  "graph 2 2",
  "graph 6 6 6",
  "tree 1",
  "find 5 9 x",
  "game 3 4",
  "play kayles 4",
  "check kayles 11 = 6",
  "theory rules",
  "theory lemma",
  "theory positions 1 2",
];
const piecesOf = (args) =>
  attempt(`${args} --only nothing`)
    .stderr.match(/it has (.*)/)[1]
    .split(", ");

test("every piece of every command has content in every format", () => {
  for (const args of COMMANDS)
    for (const piece of piecesOf(args)) {
      const command = `${args} --only ${piece}`;
      for (const format of [
        "text",
        "markdown",
        "latex --fragment",
        "html --fragment",
        "html --slides",
      ])
        assert.ok(run(`${command} -f ${format}`).trim().length > 3, `${command} -f ${format}`);
      const [{ piece: name, text, tables, pictures }] = json(command).pieces;
      assert.ok(name === piece && (text || tables.length || pictures.length), command);
    }
});

test("one picture is written as SVG, and nothing else is", () => {
  const cwd = folder();
  run("1 5 7 --only position -o heaps.svg", { cwd });
  assert.equal(times(read(cwd, "heaps.svg"), "<circle"), 13);
  assert.match(run("graph 2 2 --only figure -f svg"), /^<\?xml.*\n<svg xmlns=[^]*2, 2: P/);
  for (const more of ["", " --only table", " --only position,figure"])
    refused(`1 5 7 -f svg${more}`, /svg holds one picture/);
  refused(`${upTo(11).join(" ")} --only position -f svg`, /too large to be drawn/);
});

test("what is blank is the same whatever the answers are", () => {
  const blank = (args, format) => run(`${args} --blank -l en -f ${format}`);
  for (const format of ["text", "markdown", "latex --fragment"])
    for (const piece of ["table", "figure"])
      assert.equal(
        blank(`values kayles --max 30 --only ${piece}`, format),
        blank(`values take=1,3,4 --max 30 --only ${piece}`, format),
      );
  assert.deepEqual(json("1 5 7 --blank -l en").pieces[0].tables[0].slice(-2), [
    ["third", "7", null, null, null],
    ["nim-sum", null, null, null, null],
  ]);
  assert.doesNotMatch(blank("1 5 7", "json"), /winn|nim_sum/);
  assert.doesNotMatch(blank("1 5 7", "html --fragment"), /data-part="odd|<mark|nim-unpaired/);
  assert.match(blank("1 5 7", "html --fragment"), /nim-ruled/);
  for (const args of ["graph 2 2", "tree 1", "take=1-3 9"])
    assert.doesNotMatch(
      blank(`${args} --only figure`, "svg"),
      /ink-(solid|cross)|[>:] ?[PN]<|P-pos/,
    );
});

test("what is known is used and not explained, and the trace keeps every fact", () => {
  const facts = (args) => json(args).steps.map((step) => ({ ...step, text: "" }));
  for (const [args, topic, explanation] of [
    ["1 5 7", "rules", /take turns/],
    ["1 5 7", "binary", /largest power of two/],
    ["1 5 7", "nim-sum", /without carrying/],
    ["1 5 7", "nim", /must flip/],
    ["take=1-3 9", "positions", /if at least one move/],
    ["kayles 1 11", "mex", /the least of 0, 1, 2/],
    ["kayles 1 11", "grundy", /behaves like a Nim heap/],
    ["kayles 1 11", "rules", /knocks down/],
  ]) {
    assert.match(told(args), explanation);
    for (const known of [topic, "all"]) {
      assert.doesNotMatch(told(`${args} --known ${known}`), explanation);
      assert.deepEqual(facts(`${args} --known ${known}`), facts(args));
    }
  }
  assert.match(told("1 5 7 --known all"), /011₂ = 3.*1 ⊕ 3 = 2, 5 ⊕ 3 = 6 and 7 ⊕ 3 = 4/);
  assert.match(told("kayles 1 11 --known nim"), /knocks down/);
  assert.match(
    told("1 5 7 --known all --misere"),
    /misère play: whoever takes the last stone loses/,
  );
  assert.doesNotMatch(told("kayles 1 11"), /power of two/);
  assert.match(told("kayles 1 11 --detail full"), /Write the Grundy values in binary/);
});

test("the front matter says what is known, and a line can overrule it", () => {
  for (const known of ["nim", "[rules, binary]", "rules, binary"])
    assert.doesNotMatch(
      lesson(`---\nknown: ${known}\n---\n${block("1 5 7")}`),
      /take turns|power of/,
    );
  assert.match(lesson(`---\nknown: all\n---\n${block("1 5 7 --known none")}`), /power of two/);
  refused("build -", /2:8: 'known' takes a list/, { input: "---\nknown: nym\n---\n" });
});

test("a lesson prints no table or definition twice, and refers back", () => {
  const kayles = lesson(
    block("kayles 1 11", "kayles 4 9", "theory grundy kayles 3 5", "kayles 1 11"),
  );
  assert.equal(times(kayles, "mex ∅"), 1);
  assert.equal(times(kayles, "the least of"), 1);
  assert.equal(times(kayles, "Grundy value 0 1 2 3 1 4"), 1);
  assert.match(kayles, /positions that we need are labelled above.*same as above/);
  const nim = lesson(block("theory lemma", "3 4 5", "check 3 4 5 to 3 4 3", "6 7 9"));
  assert.equal(times(nim, "called the nim-sum|Their nim-sum, written"), 1);
  assert.equal(times(nim, "must flip"), 1);
  assert.equal(
    times(lesson(block("take=1,3,4 100", "take=1,3,4 50")), "no move from 0|No move removes"),
    2,
  );
  const hidden = `---\nsolutions: false\n---\n::: {.solution}\n${block("kayles 5")}:::\n\n${block("kayles 4")}`;
  assert.match(lesson(hidden), /mex ∅/);
});

test("Grundy values and mex are claimed and checked", () => {
  for (const size of upTo(12))
    for (const value of [0, 1, 2, 3, 4, 6])
      assert.equal(
        json(`check kayles ${size} = ${value}`).holds,
        value === valueOf([["kayles", size]]),
      );
  for (const claim of [
    "take=1,3,4 4 = 2",
    "take=1-3 9 + kayles 11 = 7",
    "turtles THT = 2",
    "mex 1 2 = 0",
    "mex{0,1,3}=2",
    "mex{} = 0",
  ])
    assert.equal(json(`check ${claim}`).holds, true, claim);
  assert.match(told("check mex 0 1 3 = 4"), /false.*from 0 to 1 but not 2|false.*its mex is 2/);
  refused("check kayles 11 = 6 --misere", /only when the last move wins/);
  const spans = "`{marienbad} kayles 11 = 6`, `{marienbad} mex 0 1 3`, `{marienbad} mex 0 1 3 = 2`";
  assert.match(lesson(spans), /g\(11\) = 6, mex\{0, 1, 3\} = 2, mex\{0, 1, 3\} = 2/);
  const input = "`{marienbad} kayles 11 = 5` `{marienbad} mex 0 = 0`";
  refused("build -", /Grundy value is 6[^]*mex is 1/, { input }, 1);
});

test("a theorem with an id is one numbered theorem", () => {
  for (const more of ["", " --only statement,proof"])
    for (const format of ["text", "markdown"]) {
      const text = lesson(
        `${block(`theory grundy --id thm-sg${more}`)}\nSee @thm-sg.`,
        ` -f ${format}`,
      );
      assert.equal(times(text.replace(/See .*/, ""), "Theorem"), 1);
      assert.match(
        text,
        /Theorem 1\W+\(Sprague, 1935; Grundy, 1939\)\. The Grundy value of a sum.*See \W?Theorem 1/,
      );
    }
  assert.match(lesson(block("theory lemma --id lem-a --title Mine")), /Lemma 1 \(Mine\)\. If/);
  assert.match(lesson(block("1 2 --only position --id fig-a --title Two")), /●● Figure 1: Two/);
});

test("with --from, each position gives its pieces under its label", () => {
  const input = "Easy: 1 2\n3 5 6\n";
  const text = told("--from - --only answer", { input });
  assert.match(text, /^Easy: \(1, 2\) .*first player.* Example 2: \(3, 5, 6\) .*second player/i);
  assert.doesNotMatch(text, /Contents|Method/);
  const { items } = json("--from - --blank", { input });
  assert.deepEqual(
    items.map(({ kind, label }) => [kind, label]),
    [
      ["pieces", "Easy"],
      ["pieces", undefined],
    ],
  );
  assert.ok(items[0].pieces[0].tables[0].flat().includes(null));
  assert.equal(times(run("--from - --only position -f html --fragment", { input }), "<svg"), 2);
  refused("--from - --only position -f svg", /--from gives many/, { input });
  refused("--from - --only proof", /position 1 of the list \(Easy\) has no piece 'proof'/, {
    input,
  });
});

test("terms come before the author's theorem, and never into it", () => {
  const only = (piece) => `~~~marienbad\ntheory grundy --only ${piece}\n~~~\n`;
  const theorem = `::: {#thm-a}\n${only("statement")}:::\n`;
  const built = (input) => spaced(run("build - -l en", { input: `# A\n\n${input}` }));
  assert.doesNotMatch(built(theorem), /mex/);
  assert.match(built(`${only("terms")}\n${theorem}`), /mex.*Theorem 1\. The Grundy value of a sum/);
  assert.equal(built(only("terms") + only("statement")), built(only("statement")));
});

test("in Markdown each band of a table has its head, and a total's name is bold", () => {
  const bands = run("values take=1,2 --max 20 --only table -l en -f markdown").trim().split("\n\n");
  assert.deepEqual(
    bands.map((band) => band.split("\n").map((line) => line.split("|").length - 3)),
    [
      [11, 11, 11],
      [10, 10, 10],
    ],
  );
  assert.match(run("5 9 --only table -l en -f markdown"), /\| \*\*nim-sum\*\* \| 12 \|/);
});
