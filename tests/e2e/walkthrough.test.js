// What a walkthrough must say for a student to follow it.
import assert from "node:assert/strict";
import test from "node:test";
import { KINDS, attempt, folder, json, read, root, run, sample, spaced } from "./support.js";

const told = (args) => spaced(attempt(`${args} -l en`).stdout).trim();

test("it ends on the answer, with the resulting position", () => {
  for (const detail of ["brief", "normal", "full"]) {
    const ending = (position) => told(`${position} --detail ${detail}`);
    assert.match(ending("1 5 7"), /leaving 4\. The position becomes \(1, 5, 4\)\.$/);
    assert.match(ending("3 3 2"), /\(1, 3, 2\).*\(3, 1, 2\).*becomes \(3, 3, 0\)\.$/);
    assert.match(ending("1 1 5 --misere"), /becomes \(1, 1, 1\)\.$/);
    assert.match(ending("9"), /becomes \(0\)\.$/);
    assert.match(ending("1 3 5 7"), /The second player wins from \(1, 3, 5, 7\)\.(?!.*wins)/);
  }
});

test("it shows the way into binary, the flip, and the way back", () => {
  assert.match(told("12 19 27"), /19 = 16 \+ 2 \+ 1 = 10011₂.*exactly where the nim-sum has a 1/);
  assert.match(
    told("1000 2014 77"),
    /2014 111 1101 1110 nim-sum 1147 100 0111 1011 ─+ new size 933 011 1010 0101/,
  );
  assert.match(told("1000 2014 77"), /1110100101₂ = 512 \+ 256 \+ 128 \+ 32 \+ 4 \+ 1 = 933/);
  assert.doesNotMatch(told("1000 2014 77").split("indeed")[0], /\d ⊕ \d/);
  assert.match(told("3000000 5 5000000"), /new size 3000005 /);
});

test("two heaps are made equal before any binary", () => {
  assert.match(told("4 0 1"), /^[^₂]*make them equal: take 3 stones from the first heap/);
  assert.doesNotMatch(told("4 1 --misere"), /make them equal/);
});

test("a tempting move says why it tempts, or is left out", () => {
  assert.match(told("3 3 2"), /A common mistake -+ The calculation gave 1, so it is tempting/);
  assert.match(told("3 4 5"), /A common mistake -+ The nim-sum is 2, so it is tempting/);
  assert.match(told("1 1 2 --misere"), /A common mistake -+ Normal play gets us into the habit/);
  assert.doesNotMatch(told("3 5 1 8 7"), /common mistake/);
});

const isOfGames = (args) =>
  /\+|theory (grundy|coins|hackenbush)|^(games|fibonacci|ruler|mock|coins)/.test(args);

test("the nim-sum is never a bare sum, and no move reads as a ratio", () => {
  for (const args of KINDS) {
    assert.doesNotMatch(told(args), /(?<!nim-)\bsum (is |of )?(\d|zero)|\d: \d+ →/i, args);
    if (isOfGames(args)) continue; // where a sum is one of games, or of Fibonacci numbers
    assert.doesNotMatch(told(args), /(?<!nim-|ordinary )\bsum\b(?! of two games)/i, args);
    assert.doesNotMatch(
      spaced(attempt(args).stdout),
      /(?<!nim-|obyčejný )souče?t(?! ⊕| dvou her)|\d a \d+ k[aá]men/i,
      args,
    );
  }
});

test("a lesson states the rules once, and again only when they change", () => {
  const lecture = spaced(run(`build ${sample("course/1-prednaska.md")}`));
  assert.equal(lecture.match(/Dva hráči se střídají/g).length, 1);
  assert.equal(lecture.match(/Kdo vezme poslední kámen, vyhrává/g).length, 1);
  const input = "```marienbad\n1 2\n1 3 --misere\n2 3 --misere\n1 4\n```\n";
  const endings = spaced(run("build - -l en --detail full", { input })).match(
    /(?<=takes the last stone )\w+/g,
  );
  assert.deepEqual(endings, ["wins", "loses", "wins"]);
});

test("a theorem is Bouton's, and in brief has no proof", () => {
  assert.match(told("theory theorem"), /Theorem \(Bouton, 1901\).*not zero.*Proof.*induction/);
  for (const topic of ["lemma", "theorem", "misere"]) {
    assert.match(told(`theory ${topic} --detail brief`), /(Lemma|Theorem)[. ].*Example/);
    assert.doesNotMatch(told(`theory ${topic} --detail brief`), /proof|induction/i);
  }
});

test("P and N name the winner", () => {
  const holds = (claim) => json(`check ${claim}`).holds;
  assert.deepEqual(["1 2 3 P", "1 2 3 N", "(1,2) N-position", "1 2 p-pozice"].map(holds), [
    true,
    false,
    true,
    false,
  ]);
  assert.match(told("1 2 3"), /P-position: a win for the Previous player/);
});

test("every released key and slot still works in a user's wording, or is warned of as retired", () => {
  const [released, retired] = ["released", "retired"].map((name) =>
    read(root, `tests/e2e/${name}-wording.txt`).trim().split("\n").slice(1),
  );
  for (const lang of ["cs", "en"]) {
    const sentences = released.map((line) => {
      const [key, ...slots] = line
        .replaceAll(`${lang}:`, "")
        .split(" ")
        .filter((word) => !word.includes(":"));
      return [key, `‹${key}›${slots.map((slot) => `{${slot}}`).join(" ")}`];
    });
    const templates = folder({
      [`wording/${lang}.json`]: JSON.stringify(Object.fromEntries(sentences)),
    });
    const results = KINDS.map((args) =>
      attempt(`${args} -l ${lang} --templates ${templates}`, { input: "" }),
    );
    for (const { stderr, status } of results) {
      assert.notEqual(status, 2);
      assert.deepEqual(
        stderr
          .trim()
          .split("\n")
          .map((line) => /warning: the key "(.*)" is no longer used/.exec(line)?.[1] ?? line)
          .sort(),
        retired,
      );
    }
    const all = results.map(({ stdout }) => stdout).join();
    assert.deepEqual(all.match(/\{[a-z_]{2,}\}|\{n\}/gi), null);
    assert.match(all, /‹heading\.sum›/);
  }
});

test("no slip is blamed for a forced move, and a brief sum names no single heap too early", () => {
  assert.doesNotMatch(told("check 1 to 0 --misere"), /normal play/i);
  assert.match(told("check 2 to 0 --misere"), /would win in normal play/i);
  assert.doesNotMatch(told("take=1,3,4 5 20 --detail brief"), /Only the first heap/);
});
