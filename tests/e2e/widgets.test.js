// The pages that run the engine, as a student uses them, in Chromium and in Firefox.
/* global document, history, location, window */
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import * as web from "./browsers.js";
import { countedSum, filesIn, folder, read, run, searchedMoves } from "./support.js";

const { PHONE, addressOf, assertAccessible, enter, keys, lesson, press, settled, sizes } = web;
const { stopClock, text, texts, think, until } = web;

const FIELD = ".nim-field input";
const explore = addressOf("explore");
const practice = (options = "") => addressOf(`practice --seed 3 ${options}`.trim());
const title = (page) => text(page, ".nim-walkthrough > :first-child");
const titled = (page, part) =>
  until(page, (wanted) => document.querySelector(".nim-unseen").textContent.includes(wanted), part);
const verdict = (page) => text(page, ".nim-status[role=status]");
const progress = async (page) => (await text(page, ".nim-progress span")).match(/\d+/g).map(Number);
const query = (page) => page.evaluate(() => location.search);
const stone = (page, { heap, to }) => page.$(`[data-heap="${heap}"] > :nth-child(${to + 1})`);

async function tabTo(page, selector) {
  const isThere = () => page.evaluate((one) => document.activeElement.matches(one), selector);
  for (let presses = 0; presses < 20 && !(await isThere()); presses++)
    await page.keyboard.press("Tab");
  assert.ok(await isThere(), selector);
}

for (const name of web.BROWSERS)
  describe(name, () => {
    let browser;
    before(async () => (browser = await web.launch(name)));
    after(() => browser.close());
    const visit = (...rest) => web.visit(browser, ...rest);

    test("explore by keyboard: the address holds the position, its rule and its step", () =>
      visit(`${explore}?p=13,22,27,9`, async (page) => {
        assert.equal(await title(page), "Position (13, 22, 27, 9)");
        await tabTo(page, FIELD);
        await page.keyboard.type("1 1 5");
        await keys(page, "Enter");
        assert.equal(await text(page, "[role=status]"), "Position (1, 1, 5)");
        assert.match(await text(page, ".nim-result"), /all of the third heap/);
        await keys(page, "Tab", "Tab", " ");
        assert.equal(await query(page), "?p=1+1+5&rule=misere");
        assert.match(await text(page, ".nim-result"), /4 stones from the third heap/);
        await tabTo(page, ".nim-walkthrough button");
        await keys(page, "ArrowRight", "ArrowRight");
        await page.reload();
        await settled(page);
        assert.equal((await texts(page, "[data-step]")).length, 2);
        await page.evaluate(() => history.go(-4));
        await titled(page, "13");
        assert.equal(await page.$eval(FIELD, (field) => field.value), "13,22,27,9");
        assert.equal(await page.$eval("[type=checkbox]", (box) => box.checked), false);
      }));

    test("explore by touch: every example works, and a mistake is announced at the field", () =>
      visit(
        explore,
        async (page) => {
          const titles = new Set();
          const examples = await texts(page, ".nim-examples button");
          for (const example of examples) {
            await press(page, example, { hand: "tap" });
            assert.equal(await text(page, "[role=alert]"), "");
            titles.add(await title(page));
          }
          assert.equal(titles.size, examples.length);
          await assertAccessible(page);
          await enter(page, FIELD, "(1, 2");
          assert.match(await text(page, "[role=alert]"), /bracket/);
          assert.ok(await page.$(`${FIELD}[aria-invalid=true]`));
          await assertAccessible(page);
        },
        { viewport: PHONE },
      ));

    test("typed text and the query stay text", async () => {
      const hostile = `<img/src=x/onerror=alert(1)>`;
      const encoded = encodeURIComponent(hostile);
      await visit(`${explore}?p=1+${encoded}&detail=${encoded}&rule=${encoded}`, async (page) => {
        assert.match(await text(page, "[role=alert]"), /</);
        for (const typed of [
          `take=${hostile} 3`,
          "--templates=x 1",
          "play 1",
          "%s%n {a} {b}",
          "1\0",
        ]) {
          await enter(page, FIELD, typed);
          assert.doesNotMatch(await text(page, "[role=alert]"), /^$|calculation failed/, typed);
          assert.equal(await page.$("img"), null);
        }
        await enter(page, FIELD, "2 2");
        assert.equal(await title(page), "Position (2, 2)");
      });
    });

    test("a long table keeps all its rows, in pieces that are laid out only when seen", () =>
      visit(`${explore}?p=graph+take=1-3+999&detail=full`, async (page) => {
        const heads = await page.$$eval(".nim-piece tbody th", (found) =>
          found.map((head) => head.textContent.replace(/\D/g, "")),
        );
        assert.deepEqual(heads.map(Number), [...Array(1000).keys()]);
        const isSkipped = (last) => !last.checkVisibility({ contentVisibilityAuto: true });
        assert.ok(await page.$eval(".nim-piece:last-child table", isSkipped));
      }));

    test("practice by keyboard: a wrong move, hints, the right move, and kept progress", () =>
      visit(practice("--ask moves"), async (page) => {
        assert.deepEqual(await sizes(page), [12, 3, 5]);
        await tabTo(page, ".nim-stone");
        await keys(page, "ArrowDown", "ArrowLeft", "Enter");
        await tabTo(page, FIELD);
        await keys(page, "Enter");
        assert.match(
          await verdict(page),
          /^That is not right.*\(12, 1, 5\).*leaves us \(4, 1, 5\)/,
        );
        await keys(page, "Tab", "Tab", "Tab", "Enter", "Enter", "Enter");
        assert.match(await verdict(page), /^Hint 1 of 3.*take 6 stones from the first heap\.$/);
        await enter(page, FIELD, "6 3 5");
        await keys(page, "Enter");
        assert.match(await verdict(page), /^Right/);
        assert.deepEqual(await progress(page), [1, 0]);
        await tabTo(page, "button.nim-main[type=button]");
        await keys(page, "Enter");
        const second = await text(page, ".nim-question:focus");
        assert.match(second, /^Exercise 2\./);
        await page.reload();
        await settled(page);
        assert.deepEqual(
          [await text(page, ".nim-question"), await progress(page)],
          [second, [1, 0]],
        );
        await press(page, "Start again from zero");
        await page.reload();
        await settled(page);
        assert.deepEqual(
          [await sizes(page), await progress(page)],
          [
            [12, 3, 5],
            [0, 0],
          ],
        );
      }));

    test("practice by touch, with storage refused", () =>
      visit(
        practice("--ask mistake --misere"),
        async (page) => {
          const tap = (label) => press(page, label, { hand: "tap" });
          const isInView = (box) => box.getBoundingClientRect().bottom <= window.innerHeight + 1;
          await tap("No move wins");
          assert.match(await verdict(page), /^That is not right/);
          assert.ok(await page.$eval(".nim-status", isInView));
          await tap("Full solution");
          await assertAccessible(page);
          for (let task = 0; task < 3; task++) {
            await tap("Next task");
            await (await stone(page, searchedMoves(await sizes(page), "misere")[0])).tap();
            await tap("Check");
            assert.match(await verdict(page), /^Right\. Your move leaves/);
          }
          assert.deepEqual(await progress(page), [3, 3]);
          await assertAccessible(page);
        },
        {
          viewport: PHONE,
          prepare: () =>
            Object.defineProperty(window, "localStorage", {
              get() {
                throw new DOMException("refused", "SecurityError");
              },
            }),
        },
      ));

    test("heaps too large to draw are typed, and a double click skips no task", () =>
      visit(practice("--ask moves --max 5000"), async (page) => {
        assert.equal(await text(page, ".nim-field"), "Type the position after your move");
        await (await web.button(page, "Next task")).click({ count: 2 });
        await settled(page);
        assert.match(await text(page, ".nim-question"), /^Exercise 2\./);
      }));

    test("a take game is won by keyboard", () =>
      visit(
        addressOf("play take=1-3 10"),
        async (page) => {
          await tabTo(page, ".nim-stone");
          for (let [size] = await sizes(page); size; [size] = await sizes(page)) {
            await keys(page, ...Array((size % 4) - 1).fill("ArrowLeft"), "Enter", "ArrowRight");
            await think(page);
          }
          assert.match(await verdict(page), /You win!$/);
        },
        { prepare: stopClock },
      ));

    test("a double tap plays once, and a lost take game is analysed and undone", () =>
      visit(
        addressOf("play take=1-3 10"),
        async (page) => {
          await (await stone(page, { heap: 1, to: 9 })).tap();
          await settled(page);
          await (await stone(page, { heap: 1, to: 7 })).tap();
          await settled(page);
          assert.deepEqual(await sizes(page), [8]);
          await think(page);
          await press(page, "Analysis", { hand: "tap" });
          assert.match(await verdict(page), /cost you the win/);
          await assertAccessible(page);
          await press(page, "Undo", { hand: "tap" });
          // However slow the engine is, the old stones take no second move.
          await page.$eval("[data-heap] > :last-child", async (last) => {
            last.click();
            await null;
            window.clock += 1000;
            last.click();
          });
          await settled(page);
          assert.deepEqual(await sizes(page), [8]);
        },
        { viewport: PHONE, prepare: stopClock },
      ));

    test("a site's widgets share one module, keep apart, and speak the lecturer's words", async () => {
      const cwd = folder({
        "course/a.md": lesson(
          "explore 1 2",
          "explore 2 2",
          "practice --ask sum --seed 3",
          "practice",
        ),
        "course/b.md": lesson("play take=1,2 5"),
        "own/wording/en.json": JSON.stringify({
          "practice.wrong": "No <luck>.",
          "practice.ui.check": "Mark it",
        }),
      });
      run("build course -o site -l en --templates own", { cwd });
      const site = path.join(cwd, "site");
      assert.equal(
        filesIn(site).filter((file) => read(site, file).includes('nimModule = "')).length,
        1,
      );
      await visit(`file://${site}/a.html?p2=4,4`, async (page) => {
        assert.deepEqual(await texts(page, ".nim-unseen"), ["Position (1, 2)", "Position (4, 4)"]);
        await page.type(`.nim-practice ${FIELD}`, "99");
        await press(page, "Mark it");
        assert.match(await verdict(page), /^No <luck>\./);
        await enter(page, `.nim-practice ${FIELD}`, String(countedSum([12, 3, 5])));
        await press(page, "In decimal");
        assert.deepEqual(await progress(page), [1, 0, 0, 0]);
        const ids = await page.$$eval("[id]", (found) => found.map(({ id }) => id));
        assert.equal(new Set(ids).size, ids.length);
      });
    });

    test("on a slide, a widget keeps its keys and stays legible, and the deck keeps the rest", () =>
      visit(
        `${addressOf("build - --slides", lesson("explore", "play take=1-3 10"))}#2`,
        async (page) => {
          const frame = () => page.evaluate(() => location.hash);
          await keys(page, "ArrowRight");
          assert.equal(await frame(), "#3");
          await tabTo(page, ".nim-stone");
          await keys(page, "ArrowLeft", "Enter", "Enter", " ");
          assert.deepEqual([await frame(), await sizes(page)], ["#3", [5]]);
          await keys(page, "PageUp");
          await enter(page, FIELD, "1 5 7");
          await press(page, "Step through");
          await keys(page, "ArrowRight");
          assert.deepEqual([await frame(), (await texts(page, "[data-step]")).length], ["#2", 2]);
          const fit = (part) => Number(part.style.getPropertyValue("--nim-fit"));
          assert.ok((await page.$eval(".nim-shown .nim-frame-text", fit)) > 0.55);
          await press(page, "Projector");
          const box = await (await page.$(".nim-projector")).boundingBox();
          assert.deepEqual([box.x, box.y, box.width, box.height], [0, 0, 1000, 700]);
        },
        { viewport: { width: 1000, height: 700 } },
      ));

    test("a sheet of tasks stands in where the engine cannot run", () =>
      visit(
        practice("--count 4"),
        async (page) => {
          assert.equal((await texts(page, ".nim-box-exercise")).length, 4);
          assert.deepEqual(await texts(page, "button"), []);
        },
        { prepare: () => delete window.WebAssembly },
      ));

    if (name === "Chromium")
      test("1,000 tasks do not grow the page's memory or the engine's", () =>
        visit(practice(), async (page) => {
          // The first task comes again after each measure, so that both see the same page.
          const afterTasks = async (count) => {
            await page.evaluate(web.pressRepeatedly, ["Full solution", "Next task"], 10);
            await page.evaluate(web.pressRepeatedly, ["Next task"], count - 10);
            assert.match(await text(page, ".nim-question"), RegExp(`^Exercise ${count + 1}\\.`));
            await page.evaluate(web.pressRepeatedly, ["Start again from zero"], 1);
            await page.evaluate(() => {
              for (const key of Object.keys(window.localStorage))
                if (key.endsWith(" wiped")) window.localStorage.removeItem(key); // or the button would undo
            });
            return web.memoryOf(page);
          };
          const [early, late] = [await afterTasks(100), await afterTasks(1000)];
          const seen = JSON.stringify([early, late]);
          assert.ok(late.nodes < early.nodes + 500 && late.listeners < early.listeners + 50, seen);
          assert.ok(late.script < early.script + 500_000 && late.engine < early.engine * 1.5, seen);
        }));
  });
