import assert from "node:assert/strict";
import test from "node:test";
import {
  attempt,
  countedSum,
  folder,
  json,
  moverWins,
  needs,
  read,
  refused,
  run,
  searchedMoves,
  spawn,
  succeeded,
  upTo,
} from "./support.js";

needs("xmllint");

const roster = (ids) => `UČO;Jméno\n${ids.map((id) => `${id};Student ${id}\n`).join("")}`;

test("every key agrees with a search of the game tree", () => {
  for (const options of ["", " --misere", " --heaps 2-5 --max 6 --count 20"]) {
    const cwd = folder({ "r.csv": roster(upTo(120)) });
    run(`exercises --roster r.csv --seed s -o sheet.json --key key.json${options}`, { cwd });
    const [sheet, key] = ["sheet", "key"].map((name) =>
      JSON.parse(read(cwd, `${name}.json`)).variants.flatMap((variant) => variant.exercises),
    );
    assert.ok(key.length >= 960);
    assert.deepEqual(
      sheet,
      key.map(({ rule, heaps }) => ({ ask: "moves", rule, heaps })),
    );
    for (const { heaps, rule, winner, winning_moves, nim_sum } of key) {
      assert.deepEqual(
        [winner === "first", winning_moves, nim_sum],
        [moverWins(heaps, rule), searchedMoves(heaps, rule), countedSum(heaps)],
      );
    }
  }
});

// Only the positions differ between sheets of opposite answers, so nothing else can give one away.
test("a sheet holds no answer and no seed, in any format", () => {
  for (const format of ["text", "html", "markdown", "json", "latex"]) {
    const blanked = (options) =>
      run(`exercises --heaps 3 --count 3 -f ${format} ${options}`)
        .replace(/[([]\d+, ?\d+, ?\d+[)\]]/g, "()")
        .replace(/\b[A-Z\d]{5}\b/g, "CODE");
    assert.equal(blanked("--mix zero --seed one"), blanked("--mix trap --seed two"), format);
  }
});

test("a late enrolment changes no other sheet", () => {
  const sheets = (ids) => json("exercises --roster - --seed s", { input: roster(ids) }).variants;
  assert.deepEqual(
    sheets([30, 99, 10, 20])
      .filter(({ id }) => id !== "99")
      .sort((a, b) => a.id - b.id),
    sheets([10, 20, 30]),
  );
  assert.notDeepEqual(...sheets([10, 20]).map((variant) => variant.exercises));
});

test("groups, the mix and a chosen seed", () => {
  const cwd = folder();
  const { stderr, stdout } = attempt(
    "exercises --variants 4 --mix zero=1,trap=2 --key key.json -f json",
    { cwd },
  );
  const key = JSON.parse(read(cwd, "key.json"));
  assert.ok(stderr.includes(`--seed ${key.seed}`));
  assert.equal(
    run(`exercises --variants 4 --mix zero=1,trap=2 --seed ${key.seed} -f json`),
    stdout,
  );
  assert.deepEqual(
    key.variants.map(({ id, exercises }) => id + exercises.map(({ type }) => type).sort()),
    [..."ABCD"].map((id) => `${id}trap,trap,zero`),
  );
  refused("exercises --mix hard", /the types are/);
  refused("exercises --heaps 4-3", /a range such as 3-4/);
});

test("a roster from Czech Excel, with its id column named", () => {
  const cwd = folder({
    "r.csv": Buffer.from("K\xf3d;P\xf8\xedjmen\xed\r\nk1;\x8e\xe1k\r\n", "latin1"),
  });
  assert.match(
    run("exercises --roster r.csv --encoding windows-1250 --id-column kód --seed s", { cwd }),
    /Žák \(k1\)/,
  );
});

test("every Moodle answer agrees with a search of the game tree", () => {
  const ordinals = ["first", "second", "third", "fourth"];
  for (const [rule, options] of [
    ["normal", ""],
    ["misere", " --misere"],
    ["normal", " --heaps 3 --max 40"],
  ]) {
    const cwd = folder();
    run(`exercises --count 40 --seed s -l en -o quiz.xml${options}`, { cwd });
    const query = (xpath) =>
      succeeded(spawn("xmllint", ["--xpath", xpath, "quiz.xml"], { cwd })).trim();
    assert.equal(
      query("count(/quiz/question[@type='category'][starts-with(category/text, '$course$/top/')])"),
      rule === "misere" ? "5" : "4",
    );
    assert.equal(
      query(
        "count(/quiz/question[@type='cloze'][name/text][contains(generalfeedback[@format='html']/text, 'winning')])",
      ),
      "40",
    );
    const questions = query("//questiontext[@format='html']/text").split("</text>").filter(Boolean);
    assert.equal(questions.length, 40);
    for (const text of questions) {
      const heaps = /\(([\d, ]+)\)/.exec(text)[1].split(",").map(Number);
      const right = [...text.matchAll(/\{1:[A-Z]+:(.*?)\}/g)].map(([, gap]) =>
        gap.split("~").filter((choice) => choice.startsWith("=")),
      );
      const moves = right[2]
        .map((choice) => /the (\w+) heap \(leaving (\d+)\)/.exec(choice))
        .map((match) => match && `${ordinals.indexOf(match[1]) + 1}:${match[2]}`);
      const expected = searchedMoves(heaps, rule).map(({ heap, to }) => `${heap}:${to}`);
      assert.deepEqual(
        [right[0], right[1], moves],
        [
          [`=${countedSum(heaps)}:0`],
          [`=the ${moverWins(heaps, rule) ? "first" : "second"} player`],
          expected.length ? expected : [null],
        ],
      );
      assert.ok(text.includes("no winning move exists"));
    }
  }
});
