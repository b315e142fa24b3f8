// Every listed game is won by its hints, by pointing alone and by keyboard alone, on a board that
// stays as it lies.
/* global document, innerWidth, scrollY */
import assert from "node:assert/strict";
import test from "node:test";
import * as web from "./browsers.js";
import { EXAMPLES, needs } from "./support.js";

needs("wasm-ld");
const visit = await web.visitsInChromium();
const { PHONE, addressOf, keys, settled, text, think } = web;

// The largest that `exercises` draws as usual, and a sum.
const LARGE = [
  "wythoff 12 15",
  "moore=2 9 9 8 7",
  "fibonacci 60",
  "staircase 7 7 7 7 6",
  "nimble 3 9 12",
  "kayles 12 11 3",
  "lasker 12 3",
  "chomp 5 5 5",
  "turtles HTTHTTTHH",
  "grundy 9 + take=1,3,4 6 + chomp 3 1 --misere --second",
];
const STATUS = ".nim-status";
const FINGER = 26; // pixels

// Selectors of what to point at, in turn, for the move that the hint names.
function targetsOfHint(hint) {
  const names = (words) => new RegExp(`${words.replace(/[()+|]/g, "\\$&")}\\.`, "i").test(hint);
  for (const figure of document.querySelectorAll("[data-picks]")) {
    const picks = JSON.parse(figure.dataset.picks);
    const [spots] = picks.find((pick) => names(pick[4])) ?? [];
    if (!spots) continue;
    const needsConfirming = picks.some(
      ([others]) => others.length > spots.length && spots.every((spot) => others.includes(spot)),
    );
    return [...spots, ...(needsConfirming ? [spots.at(-1)] : [])].map(
      (spot) => `[data-heap="${figure.parentElement.dataset.heap}"] [data-spot="${spot}"]`,
    );
  }
  const stone = [...document.querySelectorAll("button.nim-stone:enabled")].find((one) =>
    names(one.ariaLabel.replace(/\s*[,(].*/, "")),
  );
  const place = [...stone.parentElement.children].indexOf(stone) + 1;
  return [`[data-heap="${stone.parentElement.dataset.heap}"] > :nth-child(${place})`];
}

// The arrows that lead from the focus towards the target, the likeliest first; none if it is there.
function arrowsTo(selector) {
  const [from, to] = [document.activeElement, document.querySelector(selector)];
  if (from === to) return { arrows: [] };
  const centre = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2 + scrollY];
  };
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const across = toX < x ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
  const along = toY < y ? ["ArrowUp", "ArrowDown"] : ["ArrowDown", "ArrowUp"];
  const [first, second] = Math.abs(toY - y) > 2 ? [along, across] : [across, along];
  return { place: `${x} ${y}`, arrows: [first[0], second[0], second[1], first[1]] };
}

const byKeyboard = {
  async hint(page) {
    const isThere = () => page.evaluate(() => document.activeElement.textContent === "Hint");
    for (let presses = 0; !(await isThere()); presses++) {
      assert.ok(presses < 30);
      await web.chord(page, "Shift+Tab");
    }
    await keys(page, "Enter");
  },
  async point(page, selector) {
    const tries = new Map();
    for (let presses = 0; ; presses++) {
      const { place, arrows } = await page.evaluate(arrowsTo, selector);
      if (!arrows.length) break;
      assert.ok(presses < 100, `${selector} is out of reach`);
      tries.set(place, (tries.get(place) ?? -1) + 1);
      await page.keyboard.press(arrows[tries.get(place) % arrows.length]);
    }
    await keys(page, "Enter");
  },
};

const byHand = (hand) => ({
  hint: (page) => web.press(page, "Hint", { hand }),
  async point(page, selector) {
    await page.$eval(selector, (one) => one.scrollIntoView({ block: "center" }));
    await page[hand](selector);
    await settled(page);
  },
});

function layout() {
  const boxOf = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x, y + scrollY, width, height].map(Math.round).join();
  };
  const targets = [...document.querySelectorAll(".nim-spot:enabled, .nim-stone:enabled")].map(
    (one) => one.getBoundingClientRect(),
  );
  const fixed = document.querySelectorAll(".nim-game > div.nim-controls button, [data-heap]");
  return {
    places: [...fixed].map(boxOf),
    smallest: Math.min(...targets.flatMap(({ width, height }) => [width, height])),
    isInSight: targets.every(({ left, right }) => left >= 0 && right <= innerWidth),
    marks: document.querySelectorAll(
      ".nim-theirs, .nim-pointing :is(.nim-ink-cross, .nim-ink-unpaired)",
    ).length,
  };
}

async function win(page, player, game) {
  const { places } = await page.evaluate(layout);
  for (let turn = 0; !/You win|you win/.test(await text(page, STATUS)); turn++) {
    assert.ok(turn < 40, game);
    const now = await page.evaluate(layout);
    assert.deepEqual(now.places, places, game);
    assert.ok(now.isInSight && now.smallest >= FINGER, `${game}: ${now.smallest}`);
    assert.ok(!turn || now.marks || game.startsWith("moves"), `${game}: the reply is not marked`);
    await player.hint(page);
    await player.hint(page);
    const hint = await page.$eval(STATUS, (status) => status.textContent);
    await think(page);
    for (const selector of await page.evaluate(targetsOfHint, hint))
      await player.point(page, selector);
  }
}

for (const [name, player, viewport] of [
  ["by a finger on a phone", byHand("tap"), PHONE],
  ["by a mouse on a desktop", byHand("click")],
  ["by keyboard on a phone", byKeyboard, PHONE],
  ["by keyboard on a desktop", byKeyboard],
])
  test(`every game is won ${name}`, async () => {
    for (const game of [...EXAMPLES, ...LARGE])
      await visit(addressOf(`play ${game}`), (page) => win(page, player, game), {
        viewport,
        prepare: web.stopClock,
      });
  });

test("a reload keeps the game, and what the opponent did", async () => {
  for (const game of ["3 4 5", "take=1-3 9", "kayles 9", "wythoff 7 9"])
    await visit(addressOf(`play ${game}`), async (page) => {
      await web.press(page, "Hint");
      await web.press(page, "Hint");
      const hint = await page.$eval(STATUS, (status) => status.textContent);
      for (const selector of await page.evaluate(targetsOfHint, hint))
        await byHand("click").point(page, selector);
      const seen = async () => [await text(page, ".nim-heaps > b"), await page.evaluate(layout)];
      const before = await seen();
      await page.reload();
      await settled(page);
      assert.deepEqual(await seen(), before, game);
      await web.press(page, "Undo");
      assert.match(await text(page, STATUS), /taken back/);
    });
});

test("pins fall where they were pointed at, from either end", () =>
  visit(addressOf("play kayles 9"), async (page) => {
    for (const spot of [12, 14]) await byHand("click").point(page, `[data-spot="${spot}"]`);
    const standing = await page.$$eval(".nim-spot", (spots) =>
      spots.map((one) => one.dataset.spot),
    );
    assert.ok(standing.length >= 5 && !standing.includes("12") && !standing.includes("14"));
  }));

test("what may not be taken is pale", () =>
  visit(addressOf("play fibonacci 20 3"), async (page) => {
    const opacities = await page.$$eval(".nim-spot", (spots) =>
      spots.map((spot) => getComputedStyle(spot).opacity),
    );
    assert.deepEqual(opacities.map((one) => one < 1).lastIndexOf(true), 16);
  }));
