/* global document */
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  chord,
  contents,
  count,
  hit,
  only,
  press,
  role,
  shown,
  until,
  visibleSteps,
  visitsInChromium,
} from "./browsers.js";
import { figure, handmade, table, walkthrough } from "./handmade.js";
import { upTo } from "./support.js";

const visit = await visitsInChromium();

const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

const slide = (board, body = "<p>Words</p>", parts = "") =>
  `<div data-step="${parts}" data-shows="${board}">${body}</div>`;
const paragraphs = (total) =>
  upTo(total)
    .map((n) => `<p>Paragraph ${n}</p>`)
    .join("");
const current = (page) => page.$$eval(".nim-current", (steps) => steps.map(({ id }) => id).join());
const project = (slides, action, viewport = SCREENS[0]) =>
  visit(
    handmade(walkthrough(slides)),
    async (page) => {
      await press(page, "Projector");
      await action(page);
    },
    { viewport },
  );

async function stepAfter(page, ...keys) {
  for (const key of keys) await chord(page, key);
  return current(page);
}

// The history moves some time after it is asked to.
const reaches = (page, expected) =>
  until(
    page,
    (ids) => [...document.querySelectorAll(".nim-current")].map(({ id }) => id).join() === ids,
    expected,
  );
const stepThrough = async (scope) => hit(await only(scope, role("button", "Step through")));

async function shownFigure(page) {
  const found = await shown(page, "svg");
  assert.equal(found.length, 1);
  return found[0];
}

// The texts of the matches whose middle nothing covers or cuts off.
const inSight = (page, selector) =>
  page.$$eval(selector, (found) =>
    found
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(
          element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2),
        );
      })
      .map((element) => element.textContent),
  );

test("a slide shows the board that it names, wherever that stands, and lights only that", () =>
  project(
    `${slide("hidden", undefined, "row-2")}
    ${slide("later", undefined, "row-1 row-3")}
    ${slide("own", `<p>Words</p>${table("own", 3)}`)}
    ${slide("later", table("later", 3), "row-2")}
    ${slide("own", undefined, "row-3")}
    <template>${table("hidden", 3)}</template>`,
    async (page) => {
      for (const [board, lit] of [
        ["hidden", ["hidden2"]],
        ["later", ["later1", "later3"]],
        ["own", []],
        ["later", ["later2"]],
        ["own", ["own3"]],
      ]) {
        assert.deepEqual(
          await inSight(page, "td:first-child"),
          upTo(3).map((row) => board + row),
        );
        assert.deepEqual(await inSight(page, ".nim-lit td:first-child"), lit);
        await stepAfter(page, "PageDown");
      }
      await assertAccessible(page);
      await stepAfter(page, "Escape");
      assert.deepEqual(new Set(await contents(page, ".nim-lit td")), new Set(["own3"]));
    },
  ));

test("an item shows its own figure and number, and not the figure before", () =>
  project(
    slide(
      "f1",
      `<p>Moves</p><ol>${upTo(5)
        .map((n) => `<li data-step="" data-shows="f${n}"><p>Move</p>${figure(`f${n}`, 300)}</li>`)
        .join("")}</ol>`,
    ),
    async (page) => {
      for (const n of upTo(5)) {
        await stepAfter(page, "PageDown");
        assert.deepEqual(await contents(await shownFigure(page), "text"), [`f${n}`]);
        const counted = await page.$$eval(
          "li",
          (items) => items.filter((item) => item.getClientRects().length).length,
        );
        assert.equal(counted, n);
      }
    },
  ));

test("a board fills its half of the screen, and alone the whole of it", async () => {
  const position = '<p class="nim-position" data-board="p"><span>(1000, 2014, 77)</span></p>';
  const slides = `${["t", "f", "p"].map((board) => slide(board)).join("")}${slide("f", figure("f", 380))}
    <template>${table("t", 4, 6)}${position}</template>`;
  for (const screen of SCREENS) {
    await project(
      slides,
      async (page) => {
        for (const [selector, share] of [
          ["table", 0.45],
          ["svg", 0.45],
          ["span", 0.3],
          ["svg", 0.75],
        ]) {
          const { x, y, width, height } = await (
            await only(page, `.nim-stage ${selector}`)
          ).boundingBox();
          assert.ok(width > screen.width * share, `${selector} is ${width} px wide`);
          assert.ok(x > 0 && y > 0 && x + width < screen.width && y + height < screen.height);
          await stepAfter(page, "PageDown");
        }
        const scaled = await (
          await only(page, ".nim-stage svg")
        ).evaluate((svg) => getComputedStyle(svg).fontSize);
        assert.equal(scaled, "15px", "the text grows with the drawing, not within it");
      },
      screen,
    );
  }
});

test("a long formula beside a wide figure is whole, with no scrolling", () =>
  project(
    slide(
      "f",
      `<p><span class="nim-formula">${"10011 + ".repeat(4)}1</span></p>${figure("f", 620)}`,
    ) + slide("f"),
    async (page) => {
      const formula = await (await only(page, ".nim-formula")).boundingBox();
      const drawing = await (await shownFigure(page)).boundingBox();
      assert.ok(formula.y + formula.height < drawing.y && drawing.width > 800);
      assert.equal(await stepAfter(page, "PageDown"), "step-2");
    },
  ));

test("a clicker reaches all of a tall or wide table and of a long text, and goes back", async () => {
  const wide = table("w", 30, 30).replace(/<td>/g, (_, place) => `<td>${place}:`);
  for (const screen of SCREENS) {
    for (const [body, board] of [
      [`<p>Words</p>${table("t", 70)}`, "t"],
      [table("t", 70), "t"],
      [`<p>Words</p>${wide}`, "w"],
      [paragraphs(40) + table("t", 40), "t"],
    ]) {
      await project(
        slide(board, body) + slide("end", table("end", 1)),
        async (page) => {
          const selector = ".nim-current p, .nim-stage td";
          const unseen = new Set(await contents(page, selector));
          const first = await inSight(page, selector);
          assert.equal(await stepAfter(page, "PageDown", "PageUp"), "step-1");
          assert.deepEqual(await inSight(page, selector), first);
          for (let presses = 0; presses < 40 && (await current(page)) === "step-1"; presses++) {
            for (const text of await inSight(page, selector)) unseen.delete(text);
            await stepAfter(page, "PageDown");
          }
          assert.deepEqual([[...unseen], await current(page)], [[], "step-2"]);
        },
        screen,
      );
    }
  }
});

test("a tall table that was read through shows its lit row at once", () =>
  project(
    slide("t", table("t", 70)) + slide("t", undefined, "row-40") + slide("t"),
    async (page) => {
      for (let presses = 0; presses < 20 && (await current(page)) === "step-1"; presses++)
        await stepAfter(page, "PageDown");
      assert.deepEqual(await inSight(page, ".nim-lit td:first-child"), ["t40"]);
      await assertAccessible(page);
      assert.equal(await stepAfter(page, "PageDown"), "step-3");
    },
  ));

test("Space goes forward on the projector, whichever button was clicked last", () =>
  project(slide("t", table("t", 2)) + slide("t").repeat(3), async (page) => {
    assert.equal(await stepAfter(page, "Space", "Space"), "step-3");
    await press(page, "← Back");
    assert.equal(await stepAfter(page, "Space", "Space", "Space", "Shift+Space"), "step-3");
    assert.equal(await count(page, ".nim-projector"), 1);
  }));

test("Escape and Page Down work after a click on a scrolling table", () =>
  project(slide("t", table("t", 2, 60)) + slide("t"), async (page) => {
    await hit((await shown(page, "td"))[0]);
    await stepAfter(page, "Escape");
    assert.equal(await count(page, ".nim-projector"), 0);
    await hit(await page.$("td"));
    assert.equal(await stepAfter(page, "ArrowRight"), "step-1");
    assert.equal(await stepAfter(page, "PageDown"), "step-2");
    await hit(await page.$("td"));
    assert.equal(await stepAfter(page, "Escape"), "");
  }));

const pair = () =>
  handmade(
    ["a", "b"]
      .map((name) => walkthrough(slide("none").repeat(4), name) + paragraphs(name === "a" ? 0 : 40))
      .join(""),
  );

test("Back returns to the step before, down to an address with no hash", () =>
  visit(pair(), async (page) => {
    const [first, second] = await page.$$(".nim-walkthrough");
    await stepThrough(first);
    await stepAfter(page, "ArrowRight");
    await stepThrough(second);
    await stepAfter(page, "ArrowRight");
    for (const expected of ["a-2,b-1", "a-2", "a-1", ""]) {
      await page.goBack();
      await reaches(page, expected);
    }
    assert.deepEqual([await visibleSteps(page), await page.evaluate("location.hash")], [8, ""]);
    await page.goForward();
    await reaches(page, "a-1");
  }));

test("Back undoes a link to a step", () =>
  visit(pair(), async (page) => {
    await page.goto(`${page.url()}#b-3`);
    await reaches(page, "b-3");
    await page.goBack();
    await reaches(page, "");
  }));

test("the arrow keys go to the walkthrough in use, or else to the one in view", async () => {
  await visit(pair(), async (page) => {
    const [first, second] = await page.$$(".nim-walkthrough");
    await stepThrough(first);
    await hit(await second.$("p"));
    assert.equal(await stepAfter(page, "ArrowRight", "ArrowRight"), "a-1,b-2");
    await hit(await first.$("p"));
    assert.equal(await stepAfter(page, "ArrowRight"), "a-2,b-2");
  });
  const long = (name) => walkthrough(slide("none", paragraphs(30)).repeat(2), name);
  await visit(handmade(long("a") + long("b")), async (page) => {
    assert.equal(await stepAfter(page, "ArrowRight"), "a-1");
    await page.evaluate(
      "scrollBy(0, document.querySelector('#a-1').getBoundingClientRect().bottom - 20)",
    );
    assert.equal(await stepAfter(page, "ArrowRight"), "a-1,b-1");
  });
});
