import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  attempt,
  filesIn,
  folder,
  json,
  needs,
  program,
  read,
  refused,
  run,
  spaced,
  spawn,
  upTo,
} from "./support.js";

needs("script");

const facts = (document, kind, key) =>
  document.steps.filter((step) => step.kind === kind).map((step) => step[key]);

test("the notes' examples come out right", () => {
  assert.deepEqual(facts(json("1 5 7"), "heap_trial", "to"), [2, 6, 4]);
  assert.deepEqual(json("1 5 7").winning_moves, [{ heap: 3, from: 7, to: 4, take: 3 }]);
  assert.deepEqual(facts(json("3 3 2"), "heap_reduction", "take"), [2, 2, 2]);
  assert.deepEqual(facts(json("3 3 1"), "heap_trial", "to"), [2, 2, 0]);
  assert.deepEqual(json("3 5 1 8 7").winning_moves, [{ heap: 4, from: 8, to: 0, take: 8 }]);
  assert.equal(facts(json("1 3 5 7"), "reply", "opening").length, 16);
});

test("special positions read in their own way", () => {
  const told = (args) => spaced(run(`${args} -l en`));
  assert.match(told("0 0"), /already over.*second player has won/);
  assert.match(told("0 5 0 3"), /first and third heaps are empty/);
  assert.doesNotMatch(told("0 5 0 3"), /The (first|third) heap:/);
  assert.match(told("4 4 3"), /Equal heaps.*copy.*The nim-sum/);
  assert.match(told("3 3 2"), /the same move works in each/);
  assert.match(told("1 1 5 --misere"), /odd number.*take 4 stones from the third heap/);
  assert.match(
    told("2 2 --misere"),
    /Equal heaps.*only.*at least two heaps.*\(1, 2\).*takes all of the second heap/,
  );
  assert.match(
    told(upTo(30).join(" ")),
    /15 winning moves to choose from.*Number of 1s.*Take Leave/,
  );
  assert.match(told("1125899906842623 5"), /2⁴⁷–2⁴⁰/);
});

test("options go anywhere, and the extension picks the format", () => {
  const cwd = folder();
  assert.equal(run("-len --detail=brief explain 1 5 7"), run("1 5 --lang en 7 --detail brief"));
  run("1 5 7 -o deep/a.HTML", { cwd });
  assert.equal(read(cwd, "deep/a.HTML"), run("1 5 7 -f html"));
  run("1 5 7 -o a.html -f json", { cwd });
  assert.equal(JSON.parse(read(cwd, "a.html")).kind, "explain");
  run(["1 5 7", "-o", "my notes.md"], { cwd });
  assert.match(read(cwd, "my notes.md"), /\]\(my%20notes-figures\/figure-3.svg\)/);
  assert.match(read(cwd, "my notes-figures/figure-3.svg"), /7 → 4/);
  assert.doesNotMatch(run("1 5 7 -f markdown"), /!\[/);
});

test("the exit status tells a false claim from bad input", () => {
  assert.equal(attempt("check 3 3 2 -> 1 3 2").status, 0);
  assert.equal(attempt("check 3 3 2 to 2 3 2").status, 1);
  assert.equal(
    refused("1 5 x", /not a number/)
      .split("\n")
      .slice(1)
      .join("\n"),
    "  1 5 x\n      ^\n",
  );
  refused("3 -5", /negative/);
  refused("check 3 3 2 - 3 2", /Quote the move/);
  refused("expalin 1", /neither a command nor a position/);
  refused("1 --misery", /did you mean --misere/);
  refused("1 -l de", /use cs or en/);
  refused("1 --add 2", /belongs to 'marienbad tree'/);
  refused("1 -o a.docx", /names no format/);
  refused("game 3 3 to 2 2", /:1:8: move 1 is illegal/);
  refused("explain --from missing.txt", /cannot read missing.txt/);
  refused("1 -o a.pdf", /install texlive-latex-recommended.*HTML/, { env: { PATH: "/nowhere" } });
});

test("a handout explains the method once and reports skipped rows", () => {
  const result = attempt("explain --from - -l en", { input: "Week 1\nname;a;b\nA;1;2\nB;3;3\n" });
  assert.match(
    result.stderr,
    /<stdin>:1:1: note: skipped the title.*\n<stdin>:2:1: note: skipped the header/,
  );
  assert.match(result.stdout, /1\. A: \(1, 2\)\n2\. B: \(3, 3\)/);
  assert.equal(result.stdout.match(/Two players take turns/g).length, 1);
});

test("text is wrapped, and coloured only on a terminal without NO_COLOR", () => {
  const onTerminal = (env) =>
    spawn("script", ["-qec", `'${program}' 1 5 7`, "/dev/null"], {
      env: { PATH: process.env.PATH, ...env },
    }).stdout;
  assert.ok(onTerminal({}).includes("\x1b[1m"));
  assert.ok(!onTerminal({ NO_COLOR: "1" }).includes("\x1b"));
  for (const args of ["1 3 5 7", "9007199254740991 4503599627370497 12", "tree 1 --add 9"]) {
    assert.deepEqual(
      run(args)
        .split("\n")
        .filter((line) => line.length > 80 || line.includes("\x1b")),
      [],
    );
  }
  assert.equal(run("1 5 7", { env: { LC_ALL: "cs_CZ.ISO-8859-2" } }), run("1 5 7"));
});

test("play asks again, hints, explains, undoes and ends cleanly", () => {
  const play = (args, input) => spaced(run(`play ${args} -l en`, { input }));
  assert.match(
    play("1 2", "what\n3 1\n2 5\nhint\nhint\n2 1\n2 1\n"),
    /Type a move.*Type a move.*numbered 1 to 2.*1 to 2 stones.*twos column.*take 1 stone from the second.*You win/,
  );
  assert.match(
    play("1 2", "2 2\nwhy\nundo\nquit\n2 1\n"),
    /You lose.*The claim is false.*taken back[^!]*$/,
  );
  assert.match(play("1 1 --misere --second", "2 1\n"), /opponent takes.*You lose/);
  assert.match(play("3 4", ""), /Your move: $/);
});

test("templates replace a shell, one sentence, or add a language", () => {
  const cwd = folder({
    "t/page.html": "<h1>{{ title }}</h1>{{other}}{{body}}",
    "t/wording/cs.json": '{"heading.check": "Kontrola"}',
    "t/wording/de.json": '{"heading.check": "Probe"}',
    "bad/page.html": "nothing",
  });
  assert.match(
    run("1 5 7 -f html --templates t --title {{body}}", { cwd }),
    /^<h1>\{\{body\}\}<\/h1>\{\{other\}\}<div.*Kontrola/s,
  );
  assert.match(run("1 5 7 -l de --templates t", { cwd }), /Which heap to reduce.*Probe/s);
  refused("1 -f html --templates bad", /bad\/page.html: .*no \{\{body\}\}/, { cwd });
});

test("no output replaces an input, and an error leaves the old output", () => {
  const cwd = folder({ "list.txt": "1 2\n", "old.html": "old" });
  fs.symlinkSync("list.txt", path.join(cwd, "link.txt"));
  refused("explain --from list.txt -o link.txt", /is an input/, { cwd });
  refused("1 x -o old.html", /not a number/, { cwd });
  refused("exercises --seed 1 -o old.html --key ./old.html", /two different outputs/, { cwd });
  assert.deepEqual(
    filesIn(cwd).map((name) => read(cwd, name)),
    ["1 2\n", "1 2\n", "old"],
  );
});

test("the version has three parts", () =>
  assert.match(run("--version"), /^marienbad \d+\.\d+\.\d+\n$/));
