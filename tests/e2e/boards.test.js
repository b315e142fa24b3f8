// What each slide of a walkthrough shows and lights up, in a browser.
import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, count, figureTextSizes, pageOf, visitsInChromium } from "./browsers.js";
import { KINDS } from "./support.js";

const visit = await visitsInChromium();

// Each slide with its own words, its board, and the parts of that which it points at.
const slidesOf = (args) =>
  visit(pageOf(`${args} -l en`), (page) =>
    page.$$eval("[data-step]", (found) =>
      found.map((slide) => {
        const root = slide.closest(".nim-walkthrough");
        const selector = `[data-board="${slide.dataset.shows}"]`;
        const board =
          root.querySelector(selector) ??
          root.querySelector("template")?.content.querySelector(selector);
        const parts = [...(board?.querySelectorAll("[data-part]") ?? [])];
        return {
          words:
            [...slide.querySelectorAll(":scope > p, :scope > div > p")]
              .map((p) => p.textContent)
              .join(" ") || (slide.matches("li, tr") ? slide.textContent : ""),
          focus: slide.dataset.step,
          isTable: Boolean(board?.querySelector("table")),
          board: board?.querySelector("svg")?.ariaLabel ?? board?.textContent,
          lit: parts
            .filter((part) =>
              part.dataset.part
                .split(" ")
                .some((name) => slide.dataset.step.split(" ").includes(name)),
            )
            .map((part) => part.textContent),
        };
      }),
    ),
  );

test("every step has words or a board, and what it points at is there", async () => {
  for (const args of [...KINDS, "4 1", "1000 2000 3001", "1000 2000 1080", "3 4 5 --detail brief"])
    for (const { words, board, isTable, focus, lit } of await slidesOf(args)) {
      assert.ok(words || board, `${args}: ${words}`);
      assert.ok(isTable || !/(in|of) the table|the table gives/.test(words), `${args}: ${words}`);
      assert.ok(!focus || lit.length, `${args}: ${words}`);
    }
});

test("a check lights the new nim-sum, not the old", async () => {
  const check = (await slidesOf("1000 2000 3001")).find(({ words }) => /and indeed/.test(words));
  assert.match(check.lit.join(), /^nim-sum[0\s]+$/);
});

test("each move of a game shows its own figure, at every detail", async () => {
  for (const detail of ["brief", "normal", "full"]) {
    const slides = await slidesOf(`game 3 5 1 8 7 --detail ${detail}`);
    const moves = slides.filter(({ words }) => /giving \(/.test(words));
    assert.equal(moves.length, 7);
    for (const { words, board } of moves)
      assert.ok(board.startsWith(`The move: take ${words.match(/takes (.*?), giving/)[1]}`), words);
  }
});

test("a figure's text is at least 11 px on a phone, and Nim's figures need no scrolling", async () => {
  for (const args of ["13 22 27 9", "1 5 7", "15 9 4", "200 77 9", "45 1", "game 12 19 27"])
    await visit(
      pageOf(args),
      async (page) => {
        assert.ok(Math.min(...(await figureTextSizes(page))) >= 11, args);
        assert.equal(await count(page, ".nim-wide"), 0, args);
      },
      { viewport: PHONE },
    );
});
