// Moves made by pointing at a game's own figure, by keyboard and by typing, in real browsers.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  addressOf,
  assertAccessible,
  BROWSERS,
  enter,
  keys,
  launch,
  PHONE,
  press,
  settled,
  stopClock,
  text,
  texts,
  think,
  visit,
} from "./browsers.js";
import { needs } from "./support.js";

needs("wasm-ld");

const STATUS = "[role=status]";

async function point(page, heap, ...spots) {
  await think(page);
  for (const spot of spots) await page.click(`[data-heap="${heap}"] [data-spot="${spot}"]`);
  await settled(page);
  return text(page, STATUS);
}

for (const name of BROWSERS)
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());
    const play = (position, action, options) =>
      visit(browser, addressOf(`play ${position}`), action, { prepare: stopClock, ...options });

    test("each game's figure takes its own kind of pointing", () =>
      play(
        "kayles 7 + dawson 5 + lasker 4 + staircase 1 3 + nimble 2 5 + turtles THTH",
        async (page) => {
          await assertAccessible(page);
          for (const [heap, spots, move] of [
            [1, [4, 6], /knock down pins 3 and 4 \(leaving rows of 2 and 3\) in the first game/],
            [1, [12, 12], /knock down pin 7 \(leaving a row of 6\)/],
            [1, [0, 0], /knock down pin 1 \(leaving a row of 6\)/],
            [1, [8, 10], /knock down pins 5 and 6 \(leaving rows of 1 and 4\)/],
            [2, [8], /occupy square 5 /],
            [2, [4], /occupy square 3 \(leaving rows of 1 and 1\)/],
            [3, [1], /split the heap into 1 and 3 in the third game/],
            [3, [2], /take 3 stones from the heap in the third game/],
            [4, [20001], /move 2 coins down from step 2/],
            [5, [5, 2], /move a coin from square 5 to square 2/],
            [6, [4, 1], /turn coins 1 and 4/],
            [6, [2, 2], /turn coin 2 alone/],
          ]) {
            assert.match(await point(page, heap, ...spots), move);
            // The status stays at the foot of the window, over whatever is there.
            await page.$eval(STATUS, (status) => status.parentNode.scrollIntoView(false));
            await press(page, "Undo");
            assert.match(await text(page, STATUS), /taken back/);
          }
        },
      ));

    test("the keyboard makes a move of two spots, and Escape takes the first back", () =>
      play("nimble 1 3", async (page) => {
        await keys(page, "Tab", "Enter", "ArrowLeft", "Escape");
        assert.deepEqual(await texts(page, ".nim-next"), []);
        await keys(page, "Enter", "ArrowLeft", "ArrowLeft", "Enter");
        assert.match(await text(page, STATUS), /from square 3 to square 1/);
      }));

    test("a position can be typed, on a phone too, and a wrong one is kept for mending", () =>
      play(
        "staircase 2 1 3",
        async (page) => {
          await assertAccessible(page);
          await enter(page, ".nim-field input", "2 0 3");
          assert.match(await text(page, STATUS), /must go exactly one step down/);
          assert.equal(await page.$eval(".nim-field input", (field) => field.value), "2 0 3");
          await enter(page, ".nim-field input", "(3, 0, 3)");
          assert.match(await text(page, STATUS), /Your move: move 1 coin down from step 2/);
        },
        { viewport: PHONE },
      ));

    test("in practice, pointing writes the answer", () =>
      visit(
        browser,
        addressOf("practice turtles --seed 1"),
        async (page) => {
          const [row] = await texts(page, ".nim-heaps > b");
          await point(page, 1, row.length, row.length);
          assert.equal(
            await page.$eval(".nim-field input", (field) => field.value),
            `${row.slice(0, -1)}T`,
          );
        },
        { prepare: stopClock },
      ));
  });
