// Stepping through a page, and its Projector.
/* global document, history, innerHeight, scrollY */
import assert from "node:assert/strict";
import test from "node:test";
import {
  PHONE,
  addressOf,
  assertAccessible,
  button,
  chord,
  contents,
  count,
  hit,
  lesson,
  only,
  pageOf,
  pageWith,
  press,
  role,
  shown,
  text,
  texts,
  until,
  visibleSteps,
  visitsInChromium,
} from "./browsers.js";
import { handmade, table, walkthrough } from "./handmade.js";
import { upTo } from "./support.js";

const visit = await visitsInChromium();

const slide = (board, body = "<p>Words</p>", parts = "") =>
  `<div data-step="${parts}" data-shows="${board}">${body}</div>`;
const paragraphs = (total) =>
  upTo(total)
    .map((n) => `<p>Paragraph ${n}</p>`)
    .join("");
const current = (page) => page.$$eval(".nim-current", (steps) => steps.map(({ id }) => id).join());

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

async function stepTo(page, pattern) {
  for (let steps = 0; !pattern.test(await text(page, ".nim-current")); steps++) {
    assert.ok(steps < 40, `no step matches ${pattern}`);
    await chord(page, "ArrowRight");
  }
}

// The texts of the matches whose middle nothing covers or cuts off.
const inSight = (page, selector) =>
  page.$$eval(selector, (found) =>
    found
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((element) => element.textContent),
  );

test("a step shows the board that it names, wherever that stands, and lights only that", () =>
  visit(
    handmade(
      walkthrough(`${slide("hidden", undefined, "row-2")}
      ${slide("later", undefined, "row-1 row-3")}
      ${slide("later", table("later", 3), "row-2")}
      <template>${table("hidden", 3)}</template>`),
    ),
    async (page) => {
      for (const lit of [["hidden2"], ["later1", "later3"], ["later2"]]) {
        await chord(page, "ArrowRight");
        assert.deepEqual(await inSight(page, ".nim-lit td:first-child"), lit);
        assert.equal((await inSight(page, "td:first-child")).length, 3);
      }
      await assertAccessible(page);
    },
  ));

test("figures and tables fill in as the reasoning goes", async () => {
  await visit(pageOf("1 5 7 -l en"), async (page) => {
    await stepTo(page, /without carrying/);
    assert.deepEqual(
      [await count(page, ".nim-stage .nim-total"), await count(page, ".nim-stage mark")],
      [1, 0],
    );
    await stepTo(page, /leftmost 1/);
    assert.equal(await count(page, ".nim-stage .nim-lit mark"), 2);
  });
  await visit(pageOf("kayles 1 11 -l en"), async (page) => {
    await stepTo(page, /^2.*mex\{0, 1\}/);
    assert.deepEqual(await texts(page, "tr[data-step] > th"), ["0", "1", "2"]);
  });
  await visit(pageOf("graph 2 2 -l en"), async (page) => {
    await stepTo(page, /^From \(1\) there/);
    assert.deepEqual(
      (await contents(page, ".nim-stage text")).filter((one) => /:/.test(one)).sort(),
      ["0: P", "1: N"],
    );
  });
  await visit(pageOf("take=1,3,4 100 -l en"), async (page) => {
    await stepTo(page, /^From 3 there/);
    assert.equal((await shown(page, ".nim-stage svg")).length, 1);
    await stepTo(page, /Sizes 7 to 10/);
    assert.equal(await count(page, "rect.nim-lit"), 8); // those, and 0 to 3
  });
});

test("on a phone Next stays under the finger, and the board is whole and covers no step", async () => {
  for (const args of ["1 5 7", "13 12 8", "1 3 5 7", "kayles 1 11", "9 12 5 --detail full"])
    await visit(
      pageOf(args),
      async (page) => {
        const { x, y, width, height } = await (
          await button(page, "Projít po krocích")
        ).boundingBox();
        for (const step of upTo(await visibleSteps(page))) {
          await page.touchscreen.tap(x + width - 20, y + height / 2);
          await reaches(page, `step-${step}`);
          const faults = await page.evaluate(() => {
            const box = (selector) => document.querySelector(selector).getBoundingClientRect();
            const [words, stage, own] = [".nim-steps", ".nim-stage", ".nim-current"].map(box);
            const isBinary = (one) => /Desítkově/.test(one.textContent);
            return [
              (own.top < words.top - 1 || own.top > words.bottom - 16) &&
                "the step is out of sight",
              stage.height &&
                (stage.top < words.bottom - 1 || stage.bottom > innerHeight) &&
                "the board covers it",
              [...document.querySelectorAll(".nim-table")].some(
                (one) => isBinary(one) && one.scrollWidth > one.clientWidth,
              ) && "a table is cut off",
            ].filter(Boolean);
          });
          assert.deepEqual(faults, [], `${args}, step ${step}`);
        }
      },
      { viewport: PHONE },
    );
});

test("the Projector shows the deck's frames, from the current step and back to it", async () => {
  const frames = (page) =>
    page.$$eval(".nim-frame:not(.nim-title-frame) .nim-frame-body", (found) =>
      found.map((one) => one.textContent.replace(/\s+/g, "")),
    );
  for (const args of ["1 5 7", "1 3 5 7", "kayles 1 11"]) {
    const deck = await visit(pageOf(`${args} -l en --slides`), frames);
    await visit(pageOf(`${args} -l en`), async (page) => {
      await press(page, "Projector");
      assert.deepEqual(await frames(page), deck);
    });
  }
  await visit(pageOf("1 5 7 -l en"), async (page) => {
    await stepTo(page, /leftmost 1/);
    const left = await current(page);
    await press(page, "Projector");
    assert.match(await text(page, ".nim-shown"), /leftmost 1/);
    assert.equal(await count(page, ".nim-shown .nim-lit mark"), 2);
    await assertAccessible(page);
    assert.equal(await stepAfter(page, "Space", "PageDown"), left);
    await chord(page, "Escape");
    await until(page, () => !document.querySelector(".nim-projector"));
    assert.match(await text(page, ".nim-current"), /digit by digit/);
  });
});

test("in a lesson a short solution has no controls, and a long one a link", () =>
  visit(addressOf("build -", lesson("1 5 7", "3 4 5")), async (page) => {
    assert.deepEqual(await texts(page, "button"), ["Step through"]);
    await press(page, "Step through");
    assert.deepEqual(await texts(page, "button"), ["Show all", "Projector", "← Back", "Next →"]);
  }));

test("stepping survives a history that refuses, and leaves a host's history alone", async () => {
  const address = pageOf("1 5 7 -l en");
  const refuse = () => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  };
  await visit(
    address,
    async (page) => assert.equal(await stepAfter(page, "ArrowRight", "ArrowRight"), "step-2"),
    { prepare: refuse },
  );
  const host = await visit(address, (page) => page.content(), { javaScript: false });
  await visit(
    pageWith(
      `<iframe width="900" height="600" src="data:text/html;charset=utf-8,${encodeURIComponent(host)}"></iframe>`,
    ),
    async (page) => {
      const frame = page.frames()[1];
      const before = await page.evaluate(() => history.length);
      await stepThrough(frame);
      await chord(page, "ArrowRight");
      assert.deepEqual(
        [await current(frame), await page.evaluate(() => history.length)],
        ["step-2", before],
      );
    },
  );
});

test("Back from a link returns to the reading place", () => {
  const input = `# L\n\n## Top {#top}\n\n${lesson("1 5 7").slice(9)}\n${"Words.\n\n".repeat(60)}[up](#top)\n`;
  return visit(addressOf("build -", input), async (page) => {
    await press(page, "Step through");
    await stepAfter(page, "ArrowRight");
    await (await only(page, "p > a")).scrollIntoView();
    const place = await page.evaluate(() => scrollY);
    await hit(await only(page, "p > a"));
    await until(page, () => scrollY < 300);
    await page.goBack();
    await until(page, (wanted) => Math.abs(scrollY - wanted) < 2, place);
    assert.match(await current(page), /step-2$/);
  });
});

const pair = () =>
  handmade(
    ["a", "b"]
      .map((name) => walkthrough(slide("none").repeat(6), name) + paragraphs(name === "a" ? 0 : 40))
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
    assert.deepEqual([await visibleSteps(page), await page.evaluate("location.hash")], [12, ""]);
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
  const long = (name) => walkthrough(slide("none", paragraphs(30)).repeat(6), name);
  await visit(handmade(long("a") + long("b")), async (page) => {
    assert.equal(await stepAfter(page, "ArrowRight"), "a-1");
    await page.evaluate(
      "scrollBy(0, document.querySelector('.nim-stepping').getBoundingClientRect().bottom - 20)",
    );
    assert.equal(await stepAfter(page, "ArrowRight"), "a-1,b-1");
  });
});
