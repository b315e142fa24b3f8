// Nothing points at what is not there, and nothing is explained twice: for every game, piece, detail
// and --known.
import assert from "node:assert/strict";
import test from "node:test";
import { EXAMPLES, attempt, refused, run, spaced } from "./support.js";

const lesson = (lines, known = "none", format = "text") =>
  run(`build - -l en -f ${format}`, {
    input: `---\nknown: ${known}\n---\n\n~~~marienbad\n${lines.join("\n")}\n~~~\n`,
  });
const told = (args) => spaced(attempt(`${args} -l en`).stdout);
const times = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;

const TOPICS = /one of these: (.*)/.exec(attempt("theory").stderr)[1].replace(".", "").split(", ");

// [what a sentence uses, what gives it, the --known that covers it]. A brief page takes those with
// a name as known.
const NEEDS = [
  [
    /[PN]-position/,
    /is one that the player to move loses|A position gets N|Next player|Previous player|wins the positions marked N/,
    "positions",
  ],
  [/\bmex\b/, /least of (the numbers )?0, 1, 2/, "grundy"],
  [
    /Grundy value is|has Grundy value|Grundy value of a row/,
    /Grundy value.{0,30} is the mex|behaves like the Nim/,
    "grundy",
  ],
  [/by the lemma/i, /Lemma\./],
  [/Wythoff pair\./, /Build the Wythoff pairs/],
  [/Zeckendorf/, /always taking the largest|largest first/, "fibonacci"],
  [/\bweights?\b/, /The weight of/],
  [/⌊\d+φ⌋/, /golden ratio|rounded down/, "wythoff"],
  [/marked values/, /never: no format is sure to mark them/],
  [/[Tt]he table (has|gives|shows|lists)|in the table/, /─/],
];

function assertMet(text, known, command) {
  for (const [use, gift, topic] of NEEDS) {
    const at = text.search(use);
    const isKnown = topic && (known === "all" || known === topic || command.includes("brief"));
    if (at >= 0 && !isKnown)
      assert.match(
        text,
        gift,
        `${command} --known ${known}: ${text.slice(Math.max(at - 60, 0), at + 60)}`,
      );
  }
}

test("each need of a walkthrough is met or known", () => {
  for (const example of [...EXAMPLES, "wythoff 100 170", "wythoff 0 13", "chomp 4 2 2"])
    for (const rule of ["", " --misere"])
      for (const [detail, known] of [
        ["brief", "none"],
        ["normal", "none"],
        ["normal", "positions"],
        ["normal", "all"],
        ["full", "grundy"],
      ]) {
        const command = `${example}${rule} --detail ${detail}`;
        assertMet(told(`${command} --known ${known}`), known, command);
      }
});

test("each need of a theory's pieces is met or known", () => {
  assert.ok(TOPICS.includes("ruler"));
  for (const topic of TOPICS.filter((one) => one !== "rules"))
    for (const only of ["", " --only terms", " --only statement", " --only statement,proof"])
      for (const known of ["none", "nim", "positions"]) {
        const command = `theory ${topic}${only}`;
        assertMet(told(`${command} --known ${known}`), known, command);
      }
  assert.match(spaced(lesson(["theory lemma", "theory misere"])), /by the lemma on nim-sums/);
});

test("a key explains the labels that its solutions use", () => {
  const key = told("exercises chomp --count 2 --seed a --ask mistake,moves -o /dev/null --key -");
  assert.equal(times(key, "A position gets N"), 1);
});

test("every pair that Wythoff's solution uses is in its table, or is computed", () => {
  const phi = (1 + Math.sqrt(5)) / 2;
  for (const [a, b] of [
    [16, 30],
    [100, 170],
    [1000, 2000],
    [0, 13],
    [26, 16],
    [40, 40],
    [14, 20],
  ]) {
    const text = told(`wythoff ${a} ${b}`);
    const [lowers, uppers] = /Smaller heap ([\d ]+) Larger heap ([\d ]+)/
      .exec(text)
      .slice(1)
      .map((row) => row.trim().split(" "));
    const pairs = lowers.map((lower, index) => `${lower} ${uppers[index]}`);
    for (const [, d, lower, upper] of text.matchAll(/⌊(\d+)φ⌋ = (\d+), [a-z ]+ \(\2, (\d+)\)/g)) {
      assert.deepEqual([+lower, +upper], [Math.floor(d * phi), Math.floor(d * phi) + +d]);
      pairs.push(`${lower} ${upper}`);
    }
    for (const [, size, power, d] of text.matchAll(/⌈(\d+)\/φ(²?)⌉ = (\d+)/g))
      assert.equal(+d, Math.ceil(size / phi ** (power ? 2 : 1)));
    const used = [
      ...text.matchAll(/(\d+) is paired with (\d+)|difference is (?:exactly )?\((\d+), (\d+)/g),
    ];
    assert.ok(used.length);
    for (const match of used) {
      const pair = match
        .slice(1)
        .filter(Boolean)
        .sort((x, y) => x - y)
        .join(" ");
      assert.ok(pairs.includes(pair), `${a} ${b}: ${pair}`);
    }
  }
});

test("a lesson tells each thing once", () => {
  const text = spaced(
    lesson([
      "theory chomp",
      "chomp 5 5 5",
      "theory mock-turtles",
      "ruler HTH",
      "3 3 2",
      "check 3 3 2 to 2 3 2",
    ]),
  );
  assert.equal(times(text, "could have made it at once|can make that reply"), 1);
  assert.equal(times(text, "two equal (games|values)"), 1);
  assert.equal(times(text, "11₂ ⊕ 11₂ ⊕ 10₂"), 1);
  assert.match(
    text,
    /solved the starting position above: the winning moves are to \(1, 3, 2\), \(3, 1, 2\) and \(3, 3, 0\)/,
  );
  const page = lesson(
    ["game fibonacci 12", "chomp 3 3 --only position", "chomp 3 3"],
    "none",
    "html",
  );
  const printed = page.replace(/<template>.*?<\/template>/gs, "");
  assert.equal(times(printed, "is crossed out"), 1);
  assert.equal(times(printed, 'aria-label="The position \\(3, 3\\)'), 1);
});

test("a game in --known is used and not explained", () => {
  for (const [known, position, explanation] of [
    ["wythoff", "wythoff 3 7", /A move takes|corner|golden/],
    ["moore=2", "moore=2 5 7 9", /A move takes|is sure to shrink/],
    ["take=1,3,4,nim", "take=1,3,4 10", /A move removes|A position gets/],
    ["staircase", "staircase 2 1 3", /A move shifts|cannot save/],
    ["positions", "wythoff 3 7", /one that the player to move loses/],
  ]) {
    assert.match(told(position), explanation);
    assert.doesNotMatch(told(`${position} --known ${known}`), explanation);
  }
  assert.match(told("kayles 4 + chomp 2 2 --known chomp"), /Pins stand in rows/);
  assert.doesNotMatch(told("kayles 4 + chomp 2 2 --known chomp"), /poisoned/);
  refused("3 4 --known wytoff", /--known takes/);
});

test("a generated formula is a formula in every format, and a proof has its end", () => {
  const as = (format) => run(`theory wythoff --only statement,proof -l en -f ${format}`);
  assert.match(as("latex"), /\$\\varphi\s+= \(1 \+ \\sqrt\{5\}\)\/2\$.*\\square/s);
  assert.doesNotMatch(as("latex"), /\\emph\{\w\}/);
  assert.match(as("markdown"), /difference \$d\$ is.*\\sqrt\{5\}.*∎/s);
  assert.match(as("html"), /√<span class="nim-radicand">5<.*nim-end-mark/s);
  assert.match(spaced(as("text")), /φ = \(1 \+ √5\)\/2/);
  assert.match(
    run(["moves={n -> n - 2^k if k >= 0 and n mod 2 = 1}", "5", "-f", "latex"]),
    /\$n\s+-\s+2\^\{k\}\$/,
  );
});

test("the answer of a check states its claim, and Moore mends each column", () => {
  assert.match(
    told("check 3 3 2 to 2 3 2 --only answer"),
    /Claim\. In \(3, 3, 2\).*The claim is false/,
  );
  assert.match(
    told("moore=2 5 7 9"),
    /Column 8: we remove the 1 of heap 3.*Column 4: we write a 1 in heap 3.*Column 2.*Column 1: the count is 3/,
  );
  assert.doesNotMatch(told("kayles 30 --detail full"), /; …/);
});

test("no heading stands over nothing, whatever the lesson has told", () => {
  const sums = EXAMPLES.map((example) => `${example} + take=1,3,4 6`);
  const text = lesson(["values take=1,3,4", ...EXAMPLES, ...sums, ...sums], "none", "markdown");
  const bare = [...text.matchAll(/^(#+) (.*)\n\n(?=(#+) )/gm)].filter(
    ([, level, , next]) => next.length <= level.length,
  );
  assert.deepEqual(
    bare.map(([, , words]) => words),
    [],
  );
});

test("a caption and a step say only what the reader can check", () => {
  assert.doesNotMatch(
    run("take=1,3,4 100 -l en -f html").split("Our heap")[1].split("<template")[0],
    /is highlighted/,
  );
  assert.match(
    told("kayles 5 3"),
    /no move reaches\. The moves reach only the values 0, 1 and 2\./,
  );
  assert.match(told("check take=1,3,4 4 8 to 4 7"), /have nim-sum 2 ⊕ 0 = 2/);
  const text = spaced(lesson(["take=1,3,4 100", "values take=1,3,4", "kayles 3 2", "kayles 5 2"]));
  assert.equal(times(text, "and so on for ever"), 1);
  assert.equal(times(text, "mex ∅"), 2); // once for each game
});

test("each game of a sum keeps its place, and a reason comes at its first use", () => {
  assert.match(
    told("take=1,3,4 9 + kayles 5 + nim 3"),
    /same parts count as one.*becomes \(9, \(1, 2\), 3\)/,
  );
  assert.equal(attempt(["check", "take=1,3,4 9 + kayles 5 + nim 3 to (9, (1, 2), 3)"]).status, 0);
  const text = spaced(lesson(["theory fibonacci", "check fibonacci 20 to 13", "fibonacci 43"]));
  assert.match(text, /After a winning move.*solved the starting position.*Only taking some/);
  assert.equal(times(text, "After a winning move"), 1);
});

test("a task points at another's rules only if they stand there", () => {
  const tasks = "exercises kayles --count 2 --seed a";
  assert.match(spaced(lesson([tasks])), /Pins stand in rows.*rules in Exercise 1/);
  assert.doesNotMatch(spaced(lesson(["kayles 4 7", tasks])), /rules in Exercise/);
});

test("in a sum, a game that is labelled above still has its own heading", () => {
  for (const size of [5, 20]) {
    const text = lesson(["values kayles --max 40 --only table", `take=1-3 9 + kayles ${size}`]);
    assert.match(spaced(text), /values: Kayles ·+ The positions that we need are labelled above/);
  }
  const longer = ["values kayles --max 11 --only table", "take=1-3 9 + kayles 300 --detail full"];
  assert.match(spaced(lesson(longer)), /values: Kayles ·+ Kayles: /);
});
