// Practice and play as students really use them: in two tabs, by touch, and in their own words.
/* global addEventListener, document, innerHeight, localStorage, location */
import assert from "node:assert/strict";
import test from "node:test";
import * as web from "./browsers.js";
import { engineOf, textOf } from "./module.js";
import { countedSum, filesIn, read, root, searchedMoves } from "./support.js";

const { addressOf, enter, keys, press, settled, sizes, stopClock, text, think, until } = web;
const visit = await web.visitsInChromium();

const FIELD = ".nim-field input";
const positionsIn = (sentence) =>
  sentence.match(/\(\d[^)]*\)/g).map((one) => one.match(/\d+/g).map(Number));
const solved = async (page) => Number((await text(page, ".nim-progress span")).match(/\d+/));
async function solve(page) {
  await enter(page, FIELD, String(countedSum(positionsIn(await text(page, ".nim-question"))[0])));
}
const sums = () => addressOf("practice --ask sum");

test("answers are read as students write them", async () => {
  for (const [options, spellings] of [
    [
      "sum",
      (n) => [
        n.toString(2),
        n.toString(2).padStart(5, "0"),
        `${n.toString(2)}₂`,
        `nim-sum = ${n}`,
        `1 ⊕ 2 = ${n}.`,
        `the nim-sum is ${n}`,
      ],
    ],
    ["find", (n) => [`x = ${n}`, `x=${n}`, `${n} stones`, `x = ${n.toString(2)}`]],
  ]) {
    const ask = engineOf(`practice --ask ${options} --seed 2 -l en`);
    for (let task = 0; task < 8; task++) {
      const right = countedSum(
        positionsIn(textOf((await ask({ action: task ? "next" : "open" })).task))[0],
      );
      for (const typed of spellings(right))
        assert.equal((await ask({ action: "answer", text: typed })).grade, "right", typed);
      const wrong = await ask({ action: "answer", text: (right ^ 4).toString(2).padStart(4, "0") });
      assert.deepEqual([wrong.grade, /worth/.test(wrong.status)], ["wrong", false]);
      for (const typed of [`-${right + 1}`, `${right} or 99`])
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
