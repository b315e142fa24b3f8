// `draw`, `.one-of`, a paper's code, and the key that merges the groups.
import assert from "node:assert/strict";
import test from "node:test";
import { folder, read, refused, run, searchedMoves, spaced } from "./support.js";

const block = (...lines) => `\`\`\`marienbad\n${lines.join("\n")}\n\`\`\`\n`;
const EXAM = `---
title: Test
lang: en
---

Read @exr-own first.

:::: {#exr-own points=4}
${block("draw start --min 5 --max 20 --misere")}
Play from \`{marienbad} start\`.

::: {.solution}
${block("start --only answer")}
:::
::::

::::: {.one-of}
:::: {#exr-odd points=6}
Prove ODD, using @exr-own.
::::
::: {.solution}
BECAUSE ODD.
:::
:::: {#exr-even points=6}
Prove EVEN.

::: {.solution}
BECAUSE EVEN.
:::
::::
:::::

:::: {#exr-same points=2}
Define SAME.
::::

${block("exercises start --ask sum --points 1", "exercises kayles --count 1 --points 3")}`;

function built(options, { source = EXAM, paper = "a.txt", key = "key.txt" } = {}) {
  const cwd = folder({ "exam.md": source, "class.csv": "id,name\n7,Eva\n3,Jan\n" });
  run(`build exam.md ${options} -o ${paper} --key ${key}`, { cwd });
  return [read(cwd, paper), read(cwd, key)];
}
const papersOf = (text) => text.split("\f").map(spaced);
const codesIn = (text) =>
  [...spaced(text).matchAll(/code ([A-Z\d]{5})\b/g)].map(([, code]) => code);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("each group has its own position, and its key solves that one under its rule", () => {
  const [papers, key] = built("--variants 3 --seed 1");
  const positions = papersOf(papers).map((paper) => paper.match(/Play from (\(.*?\))/)[1]);
  assert.equal(new Set(positions).size, 3);
  positions.forEach((position, group) => {
    assert.ok(papersOf(papers)[group].includes(`nim-sum of ${position}`), position);
    const heaps = position.match(/\d+/g).map(Number);
    assert.ok(heaps.every((heap) => heap >= 5 && heap <= 20));
    const solution = spaced(key).split(`Play from ${position}`)[1].split("Exercise")[0];
    const moves = searchedMoves(heaps, "misere");
    assert.ok(moves.length);
    for (const { heap, to } of moves)
      assert.ok(solution.includes(`(${heaps.with(heap - 1, to).join(", ")})`), solution);
  });
});

test("groups take the exercises of a .one-of in turn, and see nothing of the others", () => {
  for (const paper of ["a.txt", "a.md", "a.html", "a.tex"]) {
    const [papers] = built("--variants 3 --seed 1", { paper });
    assert.deepEqual(papers.match(/ODD|EVEN|BECAUSE/g), ["ODD", "EVEN", "ODD"], paper);
  }
  const cwd = folder({
    "exam.md": EXAM.replace("lang: en", "lang: en\nsolutions: true").replaceAll(
      / --points \d/g,
      "",
    ),
  });
  assert.match(spaced(run("build exam.md -f markdown", { cwd })), /ODD.*EVEN/);
});

test("the key has what all groups share once, and names who has the rest", () => {
  for (const key of ["key.txt", "key.md", "key.html", "key.tex"]) {
    const solutions = spaced(built("--variants 3 --seed 1", { key })[1]).split("Solutions").at(-1);
    for (const once of [/Define SAME/g, /Prove ODD/g, /BECAUSE ODD/g, /BECAUSE EVEN/g, /knocks/g])
      assert.equal(count(solutions, once), 1, `${once} in ${key}`);
    assert.equal(count(solutions, /Play from/g), 3, key);
    assert.match(solutions, /Groups A and.C/, key);
  }
});

test("every link of a key leads somewhere", () => {
  const [, key] = built("--variants 3 --seed 1", { key: "key.html" });
  const links = [...key.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  assert.ok(links.length);
  for (const id of links) assert.equal(key.split(`id="${id}"`).length, 2, id);
});

test("--detail brief leaves the marking sheets alone", () => {
  const [, key] = built("--variants 3 --seed 1 --detail brief");
  assert.equal(codesIn(key).length, 3);
  assert.match(spaced(key), /Grundy value/);
  assert.doesNotMatch(key, /solutions/i);
});

test("a paper and its key share a code, which changes with the tasks alone", () => {
  const codes = (options, source) => codesIn(built(options, { source })[0]);
  const [papers, key] = built("--variants 3 --seed 1", { key: "key.json" });
  const first = codesIn(papers);
  assert.equal(new Set(first).size, 3);
  assert.deepEqual(codesIn(built("--variants 3 --seed 1", { key: "key.md" })[1]), first);
  for (const { variants } of JSON.parse(key).items.filter((item) => item.variants))
    assert.deepEqual(
      variants.map(({ code }) => code),
      first,
    );
  assert.deepEqual(codes("--variants 3 --seed 1", EXAM.replace("BECAUSE EVEN", "As")), first);
  assert.notEqual(codes("--variants 3 --seed 1", EXAM.replace("SAME", "OTHER"))[0], first[0]);
  assert.notEqual(codes("--variants 3 --seed 2")[0], first[0]);
});

test("a student's paper depends on no other student", () => {
  const paperOfJan = (roster) => {
    const cwd = folder({ "exam.md": EXAM, "class.csv": `id,name\n${roster}` });
    const papers = papersOf(run("build exam.md --roster class.csv --seed 1 -f text", { cwd }));
    return papers.find((paper) => paper.includes("Jan")).trim();
  };
  assert.equal(paperOfJan("3,Jan\n"), paperOfJan("7,Eva\n8,Ida\n3,Jan\n"));
});

test("a mistake in draw or .one-of is named with its line", () => {
  for (const [from, to, message] of [
    ["draw start", "draw", /exam.md:10.*needs a name/],
    ["draw start", "draw kayles", /already has a meaning/],
    ["--min 5", "3 4", /name only its game/],
    ["--min 5", "--count 2", /not --count/],
    ["--min 5", "--min 25", /--min is larger than --max/],
    ["even points=6", "even points=5", /equal points/],
    ["{.one-of}", "{.one-of}\nStray words.\n", /only exercises/],
  ])
    refused("build exam.md --variants 2", message, {
      cwd: folder({ "exam.md": EXAM.replace(from, to) }),
    });
});
