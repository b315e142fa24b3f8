// Slides in the browser.
/* global document, innerWidth, innerHeight, DOMRect, KeyboardEvent */
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  assertTouchable,
  chord,
  count,
  hit,
  only,
  pageOf,
  pageWith,
  printed,
  role,
  shown,
  sizes,
  visitsInChromium,
} from "./browsers.js";
import { KINDS, needs, run, sample, upTo } from "./support.js";

needs("pdftotext");
const visit = await visitsInChromium();

const deckOf = (input) => pageWith(run("build - --slides -f html -l en", { input }));
const talk = deckOf(
  `# Talk\n\n${upTo(5)
    .map((n) => `## Téma ${n}\n\nText ${n}, [onward](#téma-4).\n`)
    .join("\n")}`,
);
async function titles(page) {
  const found = await shown(page, ".nim-frame :is(h1, h2)");
  return Promise.all(found.map((title) => title.evaluate((one) => one.textContent)));
}
const reaches = (page, title) => page.waitForSelector(role("heading", title), { visible: true });
const next = async (page, hand) => hit(await only(page, role("button", "Next slide")), hand);

// Goes through the deck by keyboard, and gives what leaves its part, its frame or the window.
const overflows = (page, smallest) =>
  page.evaluate((least) => {
    const found = [];
    const holds = (outer, inner) =>
      inner.left >= outer.left - 2 &&
      inner.top >= outer.top - 6 &&
      inner.right <= outer.right + 7 &&
      inner.bottom <= outer.bottom + 2;
    for (const frame of document.querySelectorAll(".nim-frame")) {
      const box = frame.getBoundingClientRect();
      if (!box.width || !holds(new DOMRect(0, 0, innerWidth, innerHeight), box))
        found.push(frame.id);
      for (const part of frame.querySelectorAll("[class^=nim-frame-]:not(.nim-frame-body)")) {
        const room = part.getBoundingClientRect();
        const isOut = (inner) =>
          inner.checkVisibility() && !holds(room, inner.getBoundingClientRect());
        // A widget's reply scrolls, so it is its box that must fit.
        const content = [
          ...part.querySelectorAll("h1, h2, p, li, pre, table, figure, img, button, .nim-reply"),
        ].filter((inner) => !inner.matches(".nim-reply *"));
        const fit = part.querySelector("[data-widget]")
          ? 1
          : part.style.getPropertyValue("--nim-fit");
        if (!holds(box, room) || content.some(isOut) || Number(fit) < least)
          found.push(`${frame.id} ${part.className} ${fit}`);
      }
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    }
    return found;
  }, smallest);

test("no frame of the sample lectures overflows, or shrinks much", async () => {
  for (const lesson of ["1-prednaska", "2-cviceni", "3-lecture", "4-seminar"])
    for (const viewport of [
      { width: 1024, height: 768 },
      { width: 1920, height: 1080 },
    ])
      await visit(
        pageOf(`build ${sample(`course/${lesson}.md`)} --slides`),
        async (page) => assert.deepEqual(await overflows(page, 0.7), [], lesson),
        { viewport },
      );
});

test("nor does one of any kind of document, or of unwieldy text", async () => {
  const commands = KINDS.filter((command) => !command.includes("--from"));
  const deck = deckOf(`# ${"A long title. ".repeat(30)}\n\n## ${"and more ".repeat(50)}\n
$$${"a_1 + ".repeat(50)} 1$$\n\n${"x".repeat(300)}\n\n~~~marienbad\n${commands.join("\n")}\n~~~\n`);
  await visit(deck, async (page) => assert.deepEqual(await overflows(page, 0.2), []));
});

test("a frame fills a screen of 4:3, 16:10 or 16:9", () =>
  visit(talk, async (page) => {
    for (const height of [768, 640, 576]) {
      await page.setViewport({ width: 1024, height });
      await page.waitForFunction(() => {
        const frame = document.querySelector(".nim-shown")?.getBoundingClientRect();
        return frame && Math.hypot(frame.width - innerWidth, frame.height - innerHeight) < 2;
      });
    }
  }));

test("a wide formula shrinks alone", () =>
  visit(deckOf(`# T\n\n## A\n\nProse.\n\n$$${"a_1 + ".repeat(30)} 1$$\n`), async (page) => {
    assert.deepEqual(await overflows(page, 1), []);
  }));

test("a figure's labels have 18 px on a small projector", async () => {
  for (const command of [
    "1 5 7",
    "1 3 5 7",
    "tree 1 --add 5",
    "graph 2 2",
    "graph take=1,3,4 10",
    "kayles 1 11",
    "take=1,3,4 100",
    "staircase 2 1 3 1",
  ])
    await visit(
      pageOf(`${command} --slides`),
      async (page) => {
        const found = [];
        for (let left = await count(page, ".nim-frame"); left; left--) {
          found.push(
            ...(await page.$$eval(".nim-shown svg text", (labels) =>
              labels.map(
                (one) => parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a,
              ),
            )),
          );
          await page.keyboard.press("PageDown");
        }
        assert.ok(found.length && Math.min(...found) >= 18, `${command}: ${Math.min(...found)}`);
      },
      { viewport: { width: 1024, height: 768 } },
    );
});

test("keys and clickers turn the pages, and the address keeps the place", () =>
  visit(talk, async (page) => {
    await assertAccessible(page);
    for (const [key, title] of [
      ["ArrowLeft", "Talk"],
      ["ArrowRight", "Téma 1"],
      ["PageDown", "Téma 2"],
      ["Space", "Téma 3"],
      ["Shift+Space", "Téma 2"],
      ["End", "Téma 5"],
      ["ArrowDown", "Téma 5"],
      ["PageUp", "Téma 4"],
      ["b", undefined],
      ["Home", "Téma 4"], // any key first brings the frame back
      ["Home", "Talk"],
      ["Enter", "Téma 1"],
    ]) {
      await chord(page, key);
      assert.deepEqual(await titles(page), title ? [title] : [], key);
    }
    assert.match(await page.evaluate("location.hash"), /#2$/);
    await page.reload();
    await assertAccessible(page);
    for (let time = 0; time < 2; time++) {
      await hit(await only(page, role("link")));
      await reaches(page, "Téma 4");
      await page.goBack();
      await reaches(page, "Téma 1");
    }
    await next(page);
    await page.keyboard.press("Space");
    assert.deepEqual(await titles(page), ["Téma 3"]);
  }));

test("taps and swipes turn the pages", () =>
  visit(
    talk,
    async (page) => {
      async function swipe(from, to) {
        await page.touchscreen.touchStart(from, 250);
        await page.touchscreen.touchMove(to, 250);
        await page.touchscreen.touchEnd();
      }
      await assertTouchable(page);
      for (const [gesture, name] of [
        [() => page.touchscreen.tap(600, 250), "Téma 1"],
        [() => next(page, "tap"), "Téma 2"],
        [() => page.touchscreen.tap(60, 250), "Téma 1"],
        [() => swipe(500, 300), "Téma 2"],
        [() => swipe(300, 500), "Téma 1"],
      ]) {
        await gesture();
        await reaches(page, name);
      }
    },
    { viewport: { width: 740, height: 360, hasTouch: true } },
  ));

test("a game on a slide keeps its keys", () =>
  visit(deckOf("# T\n\n```marienbad\nplay 3 5\n```\n\n## After\n\nx"), async (page) => {
    const game = await only(page, ".nim-game");
    while (!(await game.isVisible())) await page.keyboard.press("PageDown");
    await page.focus("button.nim-stone");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.equal((await sizes(page))[0], 1);
    await page.keyboard.press("PageDown");
    assert.deepEqual(await titles(page), ["After"]);
  }));

test("it prints one slide a page, and shows everything without JavaScript", async () => {
  for (const javaScript of [true, false])
    await visit(
      pageOf(`build ${sample("course/3-lecture.md")} --slides`),
      async (page) => {
        const frames = await count(page, ".nim-frame");
        assert.equal((await shown(page, ".nim-frame")).length, javaScript ? 1 : frames);
        assert.equal((await printed(page)).length, frames);
      },
      { javaScript },
    );
});
