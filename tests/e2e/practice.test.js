// Practice and play as students really use them: in two tabs, by touch, and in their own words.
/* global addEventListener, document, innerHeight, localStorage, location */
import assert from "node:assert/strict";
import test from "node:test";
import * as web from "./browsers.js";
import { optionsOf, winsParts } from "./game-search.js";
import { engineOf, textOf } from "./module.js";
import { countedSum, filesIn, read, root, run, searchedMoves } from "./support.js";

const { addressOf, enter, keys, press, settled, sizes, stopClock, text, think, until } = web;
const visit = await web.visitsInChromium();

const FIELD = ".nim-field input";
const positionsIn = (sentence) =>
  sentence.match(/\(\d[^)]*\)/g).map((one) => one.match(/\d+/g).map(Number));
const solved = async (page) => Number((await text(page, ".nim-progress span")).match(/\d+/));
async function solve(page) {
  const sum = countedSum(positionsIn(await text(page, ".nim-question"))[0]);
  await enter(page, FIELD, `${sum}₁₀`);
}
const readingsIn = ({ readings }) => [...readings.matchAll(/value="(.*?)"/g)].map(([, one]) => one);
const sums = () => addressOf("practice --ask sum");

test("answers are read as students write them", async () => {
  for (const [options, spellings] of [
    [
      "sum",
      (n) => [
        n.toString(2).padStart(5, "0"),
        `${n.toString(2)}₂`,
        `nim-sum = ${n}`,
        `1 ⊕ 2 = ${n}.`,
        `the nim-sum is ${n}`,
      ],
    ],
    ["find", (n) => [`x = ${n}`, `x=${n}`, `${n} stones`, `x = 0${n.toString(2)}`]],
  ]) {
    const ask = engineOf(`practice --ask ${options} --seed 2 -l en`);
    for (let task = 0; task < 8; task++) {
      const right = countedSum(
        positionsIn(textOf((await ask({ action: task ? "next" : "open" })).task))[0],
      );
      for (const typed of spellings(right)) {
        const reply = await ask({ action: "answer", text: typed });
        const [inDecimal = typed] = readingsIn(reply);
        assert.equal((await ask({ action: "answer", text: inDecimal })).grade, "right", typed);
      }
      const wrong = await ask({ action: "answer", text: (right ^ 4).toString(2).padStart(4, "0") });
      assert.deepEqual([wrong.grade, /worth/.test(wrong.status)], ["wrong", false]);
      for (const typed of [
        `-${right + 1}`,
        `- ${right}`,
        `${right} or 99`,
        `not ${right}`,
        `${right} or more`,
        `x >= ${right}`,
        `> ${right}`,
        `aspoň ${right}`,
      ])
        assert.equal((await ask({ action: "answer", text: typed })).grade, "unread", typed);
    }
  }
  const ask = engineOf("practice --seed 2 -l en");
  for (let task = 0; task < 8; task++) {
    const [heaps] = positionsIn(textOf((await ask({ action: task ? "next" : "open" })).task));
    const [move] = searchedMoves(heaps, "normal");
    const typed = move
      ? `(${heaps.join(", ")}) -> (${heaps.with(move.heap - 1, move.to).join(", ")})`
      : "None";
    assert.equal((await ask({ action: "answer", text: typed })).grade, "right", typed);
  }
});

// Each task of a first round, with a function that answers it.
async function* tasksOf(options) {
  const { exercises } = JSON.parse(run(`exercises ${options} --seed 1 -f json`)).variants[0];
  const ask = engineOf(`practice ${options} --seed 1 -l en`);
  for (const [index, exercise] of exercises.entries()) {
    const { task } = await ask({ action: index ? "next" : "open" });
    yield {
      ...exercise,
      task: textOf(task),
      answer: (typed) => ask({ action: "answer", text: typed }),
    };
  }
}
const wrongTries = ({ state }) => Number(state.split(" ")[5]);

test("only an answer that says so means that no move wins", async () => {
  for (const ask of ["moves", "count"])
    for await (const { heaps, answer } of tasksOf(`--ask ${ask} --count 6`)) {
      for (const typed of [
        "no idea",
        "no nevím",
        "no",
        "není mi to jasné",
        "žádný nápad",
        "zero clue",
        "none of my business",
        "1 -> none",
      ]) {
        const reply = await answer(typed);
        assert.deepEqual([reply.grade, wrongTries(reply)], ["unread", 0], typed);
      }
      for (const typed of [
        "None.",
        "no move wins",
        "There is no winning move",
        "Žádný tah nevyhrává",
        "neexistuje",
      ])
        assert.equal((await answer(typed)).grade, countedSum(heaps) ? "wrong" : "right", typed);
    }
});

test("digits that fit both bases are asked about, whichever is right", async () => {
  const seen = new Set();
  for (const ask of ["sum --max 15", "find --max 15", "sum --heaps 2 --max 7"])
    for await (const { heaps, task, answer } of tasksOf(`--ask ${ask} --count 12`)) {
      const right = countedSum(positionsIn(task)[0]);
      seen.add(right);
      const asked = [await answer("10"), await answer("x = 11")];
      for (const reply of asked)
        assert.deepEqual([reply.grade, wrongTries(reply)], ["unread", 0], `${heaps}`);
      const meant = [10, 2, 11, 3];
      for (const [index, typed] of asked.flatMap(readingsIn).entries())
        assert.equal((await answer(typed)).grade, meant[index] === right ? "right" : "wrong");
      const large = await answer("1100");
      assert.equal(large.grade, right === 12 ? "right" : "wrong");
      assert.match(textOf(large.status), /^We read 1100 as binary/);
    }
  assert.ok((seen.has(2) || seen.has(3)) && (seen.has(10) || seen.has(11)), `${[...seen]}`);
});

test("a move in one heap is marked as the position that it leaves", async () => {
  let asked = 0;
  for (const games of ["nim", "kayles", "grundy", "take=1,3,4", "kayles + nim"])
    for await (const { heaps, games: named, answer } of tasksOf(`${games} --max 7 --count 8`)) {
      const parts = heaps.map((size, index) => [named?.[index] ?? games, size]);
      for (const [index, [game, size]] of parts.entries())
        for (const leaves of optionsOf(game, size)) {
          const typed = `${size} → ${leaves.length > 1 ? `(${leaves.join(", ")})` : (leaves[0] ?? 0)}`;
          let reply = await answer(typed);
          if (reply.readings) {
            asked++;
            reply = await answer(readingsIn(reply)[game === "nim" ? 1 : 0]);
          }
          const after = parts.toSpliced(index, 1, ...leaves.map((left) => [game, left]));
          assert.equal(reply.grade, winsParts(after) ? "wrong" : "right", `${parts}: ${typed}`);
        }
    }
  assert.ok(asked);
});

test("in every game, the position before an arrow must be the task's", async () => {
  for (const games of [
    "nim",
    "kayles",
    "take=1-3",
    "staircase",
    "nimble",
    "turtles",
    "turtles + kayles",
    "staircase + nim",
    "wythoff",
    "fibonacci",
    "chomp",
    "moore=2",
  ]) {
    const ask = engineOf(`practice ${games} --seed 1 -l en`);
    const { task, heaps } = await ask({ action: "open" });
    const [, before] = /your move in (.*?)\. Find/.exec(textOf(task));
    const answer = (typed) => ask({ action: "answer", text: typed });
    const [, after = before] = /(?:data-after="|after&quot;: ?&quot;)(.*?)["&]/.exec(heaps) ?? [];
    const stray = await answer(`99 99 99 -> ${after}`);
    assert.deepEqual([stray.grade, wrongTries(stray)], ["unread", 0], games);
    const { grade, status } = await answer(`${before} -> ${after}`);
    assert.notEqual(grade, "unread", `${games}: ${before} -> ${after}`);
    assert.equal(status, (await answer(after)).status);
  }
});

test("a button settles the base, and the task still counts as solved at the first try", async () => {
  const options = "--ask sum --max 7 --count 6";
  const answers = [];
  for await (const { heaps } of tasksOf(options)) answers.push(countedSum(heaps));
  const place = answers.findIndex((sum) => sum === 2 || sum === 3);
  await visit(addressOf(`practice ${options} --seed 1`), async (page) => {
    for (let task = 0; task < place; task++) await press(page, "Next task");
    await enter(page, FIELD, answers[place].toString(2));
    assert.match(await text(page, ".nim-status"), /in decimal or in binary\?/);
    await press(page, "In binary");
    assert.match(await text(page, ".nim-progress span"), /solved: 1\..*hint: 1\./);
    assert.equal(await web.count(page, ".nim-readings button"), 0);
    assert.ok(await page.evaluate(() => document.activeElement.matches("input")));
  });
});

test("the full solution of a mistake ends on an answer that the page accepts", async () => {
  const ask = engineOf("practice --ask mistake --seed 1 -l en");
  for (let task = 0; task < 8; task++) {
    await ask({ action: task ? "next" : "open" });
    const solution = textOf((await ask({ action: "solution" })).solution.split("<template")[0]);
    assert.equal(
      (await ask({ action: "answer", text: positionsIn(solution).at(-1).join(" ") })).grade,
      "right",
    );
  }
});

test("an older tab catches up, and loses nothing", () => {
  const address = sums();
  const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  return visit(
    address,
    async (older) => {
      await visit(address, async (newer) => {
        await solve(newer);
        await press(newer, "Next task");
        await solve(newer);
      });
      await older.bringToFront();
      await press(older, "Hint");
      await until(older, () =>
        /Exercise.2/.test(document.querySelector(".nim-question").textContent),
      );
      await older.reload();
      await settled(older);
      assert.equal(await solved(older), 2);
      assert.match(await text(older, ".nim-status"), /You have solved this one/);
    },
    { prepare: deaf },
  );
});

test("starting again can be undone, and a double tap does not undo it", () =>
  visit(
    sums(),
    async (page) => {
      await solve(page);
      await (await page.$(".nim-progress button")).click({ count: 2 });
      await settled(page);
      await page.reload();
      await settled(page);
      assert.equal(await solved(page), 0);
      await press(page, "Bring my results back");
      assert.equal(await solved(page), 1);
    },
    { prepare: stopClock },
  ));

test("progress that 1.1 stored is kept", () =>
  visit(sums(), async (page) => {
    await page.evaluate(() =>
      localStorage.setItem(
        `marienbad ${location.pathname}  false practice --ask=sum`,
        "77 12 10 9 0 1 1",
      ),
    );
    await page.reload();
    await settled(page);
    assert.match(await text(page, ".nim-game"), /Exercise 13.*done with this one.*10.*9/);
  }));

test("a new task's solution opens at its start", () =>
  visit(addressOf("practice --seed 3"), async (page) => {
    for (let task = 0; task < 2; task++) {
      await press(page, "Full solution");
      assert.equal(await web.count(page, ".nim-current"), 0);
      await press(page, "Step through");
      await press(page, "Next →");
      await press(page, "Next task");
    }
  }));

test("on a small phone a tapped example brings its walkthrough into view", () =>
  visit(
    addressOf("explore"),
    async (page) => {
      await (await page.$(".nim-examples button")).tap();
      await settled(page);
      await until(
        page,
        () => document.querySelector(".nim-reply").getBoundingClientRect().top < innerHeight / 2,
      );
    },
    { viewport: { width: 320, height: 480, hasTouch: true } },
  ));

test("in a game the arrows work at once, and a double tap undoes once", async () => {
  for (const game of ["play 9 8 7", "play take=1-2 9 8 7"])
    await visit(
      addressOf(game),
      async (page) => {
        await keys(page, "ArrowDown", "Enter");
        const first = await sizes(page);
        assert.notDeepEqual(first, [9, 8, 7]);
        await think(page);
        await keys(page, "ArrowDown", "Enter");
        await (await web.button(page, "Undo")).click({ count: 2 });
        await settled(page);
        assert.deepEqual(await sizes(page), first);
      },
      { prepare: stopClock },
    );
});

test("the focus stays in a heap's number field", async () => {
  for (const game of ["play 100 200", "play take=1-3 100"])
    await visit(addressOf(game), async (page) => {
      await enter(page, "[data-heap] input", "1");
      assert.ok(await page.evaluate(() => document.activeElement.matches("[data-heap] input")));
    });
});

test("no script has a lookbehind, which would stop it in older WebKit", () => {
  for (const name of filesIn(root, "templates").filter((one) => one.endsWith(".js")))
    assert.doesNotMatch(read(root, name), /\(\?<[=!]/, name);
});
