// The main paths of the pages that the other suites try at length in Chromium.
/* global document, history, location, window */
import assert from "node:assert/strict";
import test, { after } from "node:test";
import * as web from "./browsers.js";
import { searchedMoves } from "./support.js";

const { PHONE, addressOf, assertAccessible, keys, press, sizes, text, texts, until } = web;
const browser = await web.launch("Firefox");
after(() => browser.close());
const visit = (...rest) => web.visit(browser, ...rest);
const steps = async (page) => (await texts(page, "[data-step]")).length;

test("the stepper follows buttons, keys, the address and Back", () =>
  visit(addressOf("1 5 7"), async (page) => {
    const total = await steps(page);
    await press(page, "Step through");
    await press(page, "Next →");
    await keys(page, "ArrowRight", "ArrowRight", "ArrowLeft");
    await page.reload();
    assert.equal(await steps(page), 3);
    await page.evaluate(() => history.back());
    await until(page, () => document.querySelector(".nim-current").id === "step-4");
    await assertAccessible(page);
    await press(page, "Show all");
    assert.equal(await steps(page), total);
  }));

test("the projector fits every slide on the screen, in large type", () =>
  visit(addressOf("1 5 7"), async (page) => {
    await press(page, "Projector");
    const total = await web.count(page, ".nim-projector .nim-frame");
    assert.ok(total > 8);
    for (let slide = 1; slide <= total; slide++) {
      const seen = await page.$eval(".nim-shown", (frame) => ({
        count: document.querySelector(".nim-deck-bar span").textContent,
        isLarge: parseFloat(getComputedStyle(frame).fontSize) > 18,
        fits: [...frame.querySelectorAll("p, table, svg")].every((part) => {
          const { right, bottom } = part.getBoundingClientRect();
          return right <= window.innerWidth && bottom <= window.innerHeight;
        }),
      }));
      assert.deepEqual(seen, { count: `${slide} / ${total}`, isLarge: true, fits: true });
      await keys(page, "PageDown");
    }
    await keys(page, "Escape");
    assert.equal(await page.$(".nim-projector"), null);
  }));

test("a game of Nim is won by touch", () =>
  visit(
    addressOf("play 3 4 5"),
    async (page) => {
      await assertAccessible(page);
      for (let turn = 0; turn < 7 && (await sizes(page)).some(Boolean); turn++) {
        const [{ heap, to }] = searchedMoves(await sizes(page), "normal");
        await page.tap(`[data-heap="${heap - 1}"] > :nth-child(${to + 1})`);
        await web.think(page);
      }
      assert.match(await text(page, "[role=status]"), /You win!/);
    },
    { viewport: PHONE, prepare: web.stopClock },
  ));

test("a deck shows one frame at a time, and each holds its content", () =>
  visit(addressOf("1 5 7 --slides"), async (page) => {
    const total = (await page.$$(".nim-frame")).length;
    for (let frame = 1; frame <= total; frame++) {
      assert.equal(await text(page, ".nim-deck-bar span"), `${frame} / ${total}`);
      assert.equal((await texts(page, ".nim-frame")).length, 1);
      const isWhole = (parts) =>
        parts.every(
          (part) =>
            part.scrollHeight <= part.clientHeight + 1 &&
            Number(part.style.getPropertyValue("--nim-fit")) > 0.5,
        );
      assert.ok(await page.$$eval(".nim-shown .nim-frame-body > *", isWhole), `frame ${frame}`);
      await keys(page, "ArrowRight");
    }
    assert.equal(await page.evaluate(() => location.hash), `#${total}`);
  }));

test("a lesson's mathematics is typeset in its own fonts, and fits a phone", () =>
  visit(
    addressOf(
      "build -",
      `# Sums\n\nLet $a \\oplus b = 0$.\n\n$$${"x_1 + ".repeat(20)}\\frac12$$\n`,
    ),
    async (page) => {
      assert.equal((await texts(page, ".katex-html")).length, 2);
      const loaded = await page.evaluate(async () =>
        [...(await document.fonts.ready)]
          .filter(({ status }) => status === "loaded")
          .map(({ family }) => family),
      );
      assert.match(loaded.join(), /KaTeX_Math/);
      await assertAccessible(page);
    },
    { viewport: PHONE },
  ));
