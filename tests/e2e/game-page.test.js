import assert from "node:assert/strict";
import test from "node:test";
import {
  PHONE,
  assertAccessible,
  assertTouchable,
  button,
  contents,
  hit,
  only,
  pageOf,
  role,
  sizes,
  stopClock,
  think,
  visitsInChromium,
} from "./browsers.js";
import { wording } from "./handmade.js";
import { searchedMoves, spaced } from "./support.js";

const visit = await visitsInChromium();
const TOUCH_SCREEN = { width: 1280, height: 720, hasTouch: true };

const words = wording("en");
const valueOf = async (page, selector, property) =>
  (await only(page, selector)).evaluate((one, name) => one[name], property);
const status = async (page) => spaced(await valueOf(page, role("status"), "textContent")).trim();
const heading = async (page) => spaced(await valueOf(page, "h1", "innerText"));
const stone = (page, heap, to) =>
  only(page, `[data-heap="${heap - 1}"] button:nth-of-type(${to + 1})`);
const amountField = (page, ordinal) =>
  only(page, role("textbox", `Stones to take from the ${ordinal} heap`));
const secondBox = (page) => only(page, role("checkbox", words["board.second"]));
const isChecked = (box) => box.evaluate((one) => one.checked);

async function press(page, key) {
  await hit(await only(page, role("button", words[key])));
  return status(page);
}

async function fill(field, text) {
  const { keyboard } = field.frame.page();
  await field.focus();
  await field.evaluate((one) => one.select());
  await (text ? keyboard.sendCharacter(text) : keyboard.press("Delete"));
  assert.equal(await field.evaluate((one) => one.value), text);
}

// Whether the text has the catalog's sentence in it, with anything in the slots.
const says = (text, key) =>
  new RegExp(
    spaced(words[key])
      .replace(/[.()?]/g, "\\$&")
      .replace(/\{[^}]*\}/g, ".*"),
  ).test(text);
const assertSays = (text, key) => assert.ok(says(text, key), `${key}: ${text}`);

const play = (args, action, viewport) =>
  visit(pageOf(`play ${args.includes("-l") ? args : `${args} -l en`}`), action, {
    viewport,
    prepare: stopClock,
  });

async function move(page, heap, to) {
  await hit(await stone(page, heap, to));
  await think(page);
}

async function type(page, position) {
  if (!(await valueOf(page, "details", "open"))) await hit(await only(page, "summary"));
  await fill(await only(page, role("textbox", words["board.position"])), position);
  return press(page, "board.start");
}

test("a whole game is won by mouse, by touch and by keyboard, under both rules", async () => {
  const hands = {
    mouse: async (page, { heap, to }) => hit(await stone(page, heap, to)),
    touch: async (page, { heap, to }) => hit(await stone(page, heap, to), "tap"),
    async keyboard(page, { heap, take }) {
      const focused = () =>
        page.evaluate("Number(document.activeElement.parentElement.dataset.heap) + 1");
      await page.keyboard.press("ArrowRight");
      for (let presses = 0; presses < 2 && !(await focused()); presses++)
        await page.keyboard.press("Tab");
      for (let presses = 0; presses < 9 && (await focused()) !== heap; presses++)
        await page.keyboard.press((await focused()) < heap ? "ArrowDown" : "ArrowUp");
      for (let more = 1; more < take; more++) await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Enter");
    },
  };
  for (const [hand, makeMove] of Object.entries(hands)) {
    for (const [rule, args] of [
      ["normal", "3 5 1 8 7"],
      ["misere", "1 3 5 7 --misere --second"],
    ]) {
      await play(
        args,
        async (page) => {
          for (let turn = 0; turn < 9 && (await sizes(page)).some(Boolean); turn++) {
            await makeMove(page, searchedMoves(await sizes(page), rule)[0]);
            await think(page);
          }
          assertSays(await status(page), `play.won.${rule}`);
          assertSays(await press(page, "board.hint"), `play.won.${rule}`);
        },
        { ...TOUCH_SCREEN, hasTouch: hand === "touch" },
      );
    }
  }
});

test("the game hints, explains a loss, undoes, and takes a position of one's own", () =>
  play(
    "3 4 5",
    async (page) => {
      assert.match(await press(page, "board.hint"), /nim-sum is 2.*twos column/);
      assert.match(await press(page, "board.hint"), /take 2 stones from the first heap/);
      const { name } = await page.accessibility.snapshot({ root: await stone(page, 3, 3) });
      assert.match(name, /Take 2\sstones from the third heap/);
      await move(page, 3, 3);
      assert.match(await status(page), /The opponent takes/);
      assert.match(
        await press(page, "board.why"),
        /nim-sum at 4.*take 2 stones from the first heap/,
      );
      await press(page, "board.undo");
      assert.deepEqual(await sizes(page), [3, 4, 5]);
      await type(page, "9007199254740991 4294967296");
      await hit(await secondBox(page));
      assert.ok(await isChecked(await secondBox(page)));
      await press(page, "board.start");
      await fill(await amountField(page, "second"), "4294967290");
      await page.keyboard.press("Enter");
      assert.deepEqual(await sizes(page), [6, 6]);
      await press(page, "board.table");
      await assertAccessible(page);
      await press(page, "board.restart");
      assert.deepEqual(await sizes(page), [2 ** 32, 2 ** 32]);
    },
    PHONE,
  ));

test("a student who does as the hints say wins, however the game began", async () => {
  const ordinals = ["first", "second", "third"];
  async function obey(page) {
    const hint = await press(page, "board.hint");
    if (says(hint, "play.hint.undo")) return press(page, "board.undo");
    if (says(hint, "play.hint.none") || says(hint, "play.hint.start")) {
      await hit(await only(page, "summary"));
      const box = await secondBox(page);
      assert.equal(await isChecked(box), says(hint, "play.hint.start"));
      await hit(box);
      return press(page, "board.start");
    }
    const [, take, ordinal] = /take (\d+)?.* the (\w+) heap/.exec(await press(page, "board.hint"));
    const heap = ordinals.indexOf(ordinal);
    await move(page, heap + 1, take ? (await sizes(page))[heap] - take : 0);
  }
  for (const rule of ["normal", "misere"]) {
    for (const start of ["1 2 3", "1 2 3 --second", "2 3 4", "2 3 4 --second", "2 0 --second"]) {
      await play(rule === "misere" ? `${start} --misere` : start, async (page) => {
        if (start === "2 3 4") await move(page, 1, 0);
        for (let turn = 0; turn < 9 && !says(await status(page), `play.won.${rule}`); turn++)
          await obey(page);
        assertSays(await status(page), `play.won.${rule}`);
      });
    }
  }
});

test("a misère mistake is explained by what it left", () =>
  play("1 0 4 --misere", async (page) => {
    await move(page, 3, 3);
    assertSays(await press(page, "board.why"), "board.mistake_large_heap");
    await press(page, "board.undo");
    await move(page, 3, 1);
    assertSays(await press(page, "board.why"), "board.mistake_endgame");
  }));

test("a double tap, a held Enter or a stray Space plays one move", async () => {
  const keyboard = async (page) => (await stone(page, 1, 8)).press("Enter");
  const mouse = async (page) => hit(await stone(page, 1, 8));
  async function field(page) {
    await fill(await amountField(page, "third"), "1");
    await page.keyboard.press("Enter");
  }
  const strayKey = (key) => async (page) => (await think(page), page.keyboard.press(key));
  const slips = [
    [mouse, async (page) => hit(await stone(page, 1, 0), "tap")],
    [mouse, async (page) => hit(await stone(page, 2, 0), "click", { count: 2 })],
    [mouse, strayKey("Space")],
    [keyboard, strayKey("Space")],
    [keyboard, strayKey("Enter")],
    [field, strayKey("Enter")],
    [
      async (page) => (await (await stone(page, 1, 8)).focus(), page.keyboard.down("Enter")),
      async (page) => {
        await think(page);
        await (await stone(page, 2, 0)).focus();
        await page.keyboard.down("Enter");
        await page.keyboard.up("Enter");
      },
    ],
  ];
  await play(
    "9 9 40 40",
    async (page) => {
      for (const [meant, slip] of slips) {
        await meant(page);
        const once = [await sizes(page), await status(page)];
        assertSays(once[1], "play.yours");
        await slip(page);
        assert.deepEqual([await sizes(page), await status(page)], once, String(slip));
        await press(page, "board.restart");
        await think(page);
      }
    },
    TOUCH_SCREEN,
  );
});

test("buttons keep their places through a game, and are large enough to touch", async () => {
  for (const viewport of [PHONE, undefined]) {
    await play(
      "17 9 33",
      async (page) => {
        const places = async () => {
          const buttons = await page.$$(".nim-game > .nim-controls button");
          return Promise.all(buttons.map((one) => one.boundingBox()));
        };
        // Clicks that do not scroll to their target first.
        const click = (target) => target.evaluate((one) => one.click());
        const control = async (key) => click(await button(page, words[key]));
        await assertTouchable(page);
        await page.evaluate("scrollTo(0, 9999)");
        const before = await places();
        await (await only(page, "[data-heap] input")).evaluate((input) => (input.value = "32"));
        for (const target of [() => button(page, words["board.take"]), () => stone(page, 2, 0)]) {
          await click(await target());
          await think(page);
          assertSays(await status(page), "play.yours");
          for (const key of ["board.why", "board.hint", "board.table"]) {
            assert.deepEqual(await places(), before);
            await control(key);
          }
          await control("board.undo");
        }
        await control("board.table");
        await control("board.why");
        await page.evaluate("scrollTo(0, 9999)");
        const scrolled = await places();
        for (const key of ["board.table", "board.restart"]) await control(key);
        assert.deepEqual(await places(), scrolled);
      },
      viewport,
    );
  }
});

test("the number field refuses an illegal move with its reason", () =>
  play("40 3", async (page) => {
    const field = await amountField(page, "first");
    for (const [key, texts] of Object.entries({
      "board.not_whole": ["", "2.5", "1e1", "two"],
      "board.too_few": ["0", "-3"],
      "board.too_many": ["41", "9".repeat(30)],
    })) {
      for (const text of texts) {
        await fill(field, text);
        assertSays(await press(page, "board.take"), key);
        assert.deepEqual(
          [await sizes(page), await field.evaluate((one) => one.getAttribute("aria-invalid"))],
          [[40, 3], "true"],
        );
      }
    }
    await fill(field, "40");
    assertSays(await press(page, "board.take"), "play.lost.normal");
  }));

test("the number field's label is whole on a phone", async () => {
  for (const lang of ["cs", "en"]) {
    await play(
      `40 3 -l ${lang}`,
      async (page) => {
        const label = await only(page, "[data-heap] label");
        const field = await only(label, "input");
        const whole = (box) =>
          box.scrollWidth <= box.clientWidth && box.getBoundingClientRect().right < 360;
        assert.match(await label.evaluate((one) => one.innerText), /first heap|první hromádky/);
        assert.ok(await label.evaluate(whole));
        await fill(field, wording(lang)["board.how_many"]);
        assert.ok(await field.evaluate(whole));
      },
      PHONE,
    );
  }
});

test("a typed game gets its own heading, except on paper", () =>
  play("3 4 5", async (page) => {
    const original = await heading(page);
    await type(page, "2 7");
    assert.match(await heading(page), /^\D+\(2, 7\)$/);
    assert.equal(spaced(await page.title()), await heading(page));
    await page.emulateMediaType("print");
    assert.equal(await heading(page), original);
    await page.emulateMediaType("screen");
    await type(page, "1000 ".repeat(30));
    assert.equal(await heading(page), words["board.setup"]);
    await type(page, "3 4 5");
    assert.equal(await heading(page), original);
  }));

test("an empty game does not speak of a last stone", async () => {
  for (const args of ["0 0", "0 --misere", "0 0 --second"]) {
    await play(args, async (page) => {
      for (const key of ["board.why", "board.undo", "board.hint", "board.restart"]) {
        assert.doesNotMatch(await valueOf(page, "main", "innerText"), /last stone/);
        await press(page, key);
      }
      assertSays(await status(page), "play.empty");
    });
  }
});

test("each pair in the binary table has a letter of its own", () =>
  play("3 4 5", async (page) => {
    await press(page, "board.table");
    assert.deepEqual(
      await page.$$eval(".nim-game tbody tr", (rows) =>
        rows.map((row) =>
          [...row.cells]
            .slice(1)
            .map((cell) => cell.textContent)
            .join(" "),
        ),
      ),
      ["3 0 1 1b", "4 1a 0 0", "5 1a 0 1b", "2 0 1 0"],
    );
    await type(page, "255 ".repeat(30));
    const letters = await contents(page, ".nim-game td sub");
    assert.deepEqual([letters.length, new Set(letters).size], [240, 120]);
    assert.match(letters.join(""), /^[a-z]+$/);
  }));

test("a typed position is read as the program reads it, or refused", () =>
  play("3 4", async (page) => {
    for (const text of ["1,5 7", "1 x", "(1,5]"]) {
      await type(page, text);
      assertSays(spaced(await valueOf(page, role("alert"), "textContent")), "board.bad_position");
      assert.deepEqual(await sizes(page), [3, 4]);
    }
    for (const text of ["1-5-7", "(1,101,111)2"]) {
      await type(page, "3 4");
      await type(page, text);
      assert.deepEqual(await sizes(page), [1, 5, 7]);
    }
  }));
