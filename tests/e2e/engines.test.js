// Each kind of page that a user drives, in all three browser engines.
/* global document, history, location, scrollY */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { addressOf, launch } from "./browsers.js";
import { needs, spaced } from "./support.js";
import { launchWebKit } from "./webkit.js";

needs("wasm-ld", "WebKitWebDriver", "xvfb-run");

const TALK = `# Talk

## Sums $a \\oplus b$

See [the end](#end).

::: {.notes}
First note.
:::

## Middle

Words.

## End

More words.
`;

// Until it holds, for at least 20 seconds. A page that is loading may refuse the question.
async function eventually(observe, expected) {
  const holds = (seen) => (expected instanceof RegExp ? expected.test(seen) : seen === expected);
  let seen;
  for (let tries = 0; tries < 400; tries++, await sleep(50))
    if (holds((seen = await observe().catch(String)))) return;
  assert.fail(`${seen} is not ${expected}`);
}

const textIn = async (page, selector) =>
  spaced(await page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector));

for (const name of ["Chromium", "Firefox", "WebKit"])
  describe(name, () => {
    let browser, page;
    before(async () => {
      browser = await (name === "WebKit" ? launchWebKit() : launch(name));
      [page] = await browser.pages();
    });
    after(() => browser.close());

    const shows = (selector, expected, where = page) =>
      eventually(() => textIn(where, selector), expected);
    const holds = (question, expected = true) =>
      eventually(() => page.evaluate(question), expected);
    const keys = async (...names) => {
      for (const key of names) await page.keyboard.press(key);
    };
    async function press(words) {
      await page.evaluate((wanted) => {
        document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
        const buttons = [...document.querySelectorAll("button")];
        buttons.find((one) => one.textContent === wanted).setAttribute("data-pressed", "");
      }, words);
      await page.click("[data-pressed]");
    }
    async function enter(text) {
      await page.evaluate(
        (value) => Object.assign(document.querySelector(".nim-field input"), { value }).focus(),
        text,
      );
      await keys("Enter");
    }
    const COUNT = ".nim-deck-bar span";

    test("the stepper steps, and a link to a step keeps the title in sight", async () => {
      const address = addressOf("3 5 1 8 7");
      await page.goto(`${address}#step-9`);
      await shows(".nim-count a", /step 9/);
      await holds(() => scrollY === 0);
      await keys("ArrowRight", "ArrowRight", "ArrowLeft");
      await shows(".nim-count a", /step 10/);
    });

    test("the Projector comes back from a blank screen, Escape, a reload and Back", async () => {
      await page.goto(addressOf("1 5 7"));
      await press("Projector");
      await keys("PageDown", "PageDown", "b");
      await holds(() => !!document.querySelector(".nim-blanked"));
      await keys("PageDown", ".", ".", "PageDown");
      await holds(() => !document.querySelector(".nim-blanked"));
      await shows(COUNT, /^4 /);
      await page.reload();
      await shows(COUNT, /^4 /);
      await keys("Escape");
      await shows(COUNT, "");
      await press("Step through");
      await press("Next →");
      await press("Projector");
      await keys("PageDown", "PageDown");
      const left = await textIn(page, COUNT);
      await press("×");
      await shows(COUNT, "");
      await press("Projector");
      await shows(COUNT, left);
      await page.evaluate(() => history.back());
      await shows(COUNT, "");
      const step = await textIn(page, ".nim-count a");
      await keys("ArrowRight");
      await eventually(async () => (await textIn(page, ".nim-count a")) !== step, true);
    });

    test("explore offers its games, reads their names, and names the tab", async () => {
      await page.goto(addressOf("explore"));
      await press("All games and commands");
      await shows(".nim-reply", /Kayles.*What else you can type/);
      await press("wythoff 7 9");
      await holds(() => document.title, /^Wythoff’s game: position \(7,.9\)/);
      await enter("Wythoff's game 3 7 misere");
      await holds(() => document.title, /\(3,.7\), misère/);
    });

    test("practice takes a winner, and says what is not counted", async () => {
      await page.goto(addressOf("practice nimble --mix zero --seed 1"));
      await holds(() => document.title, /^Nimble, position/);
      await page.evaluate(() => (document.querySelector(".nim-field input").value = "1 2"));
      await page.click(".nim-spot:enabled");
      await holds(() => document.querySelector(".nim-field input").value, "");
      await press("Full solution");
      await shows(".nim-reply", /second player/);
      await enter("second");
      await shows(".nim-status", /not counted/);
    });

    test("a game is played on its picture, and kept over a reload", async () => {
      await page.goto(addressOf("play chomp 3 3"));
      await shows(".nim-status", /your turn/);
      await page.click('[data-spot="27"]');
      await shows(".nim-status", /opponent/);
      const position = await textIn(page, ".nim-heaps > b");
      await page.reload();
      await shows(".nim-heaps > b", position);
    });

    test("a deck and its notes follow each other", async () => {
      await page.goto(addressOf("build - --slides", TALK));
      await keys("ArrowRight", "ArrowRight");
      await press("←");
      await keys(" ");
      await shows(COUNT, /^3 /);
      await keys("s");
      await eventually(async () => (await browser.pages()).length, 2);
      const pages = await browser.pages();
      const isNotes = () => location.pathname.includes("-notes");
      await eventually(
        async () => (await pages[0].evaluate(isNotes)) || pages[1].evaluate(isNotes),
        true,
      );
      const notes = (await pages[0].evaluate(isNotes)) ? pages[0] : pages[1];
      await shows("[aria-current]", /3.*Middle/, notes);
      await shows("#nim-slide-2 .katex-html", /a.*⊕.*b/, notes);
      await notes.bringToFront();
      await notes.keyboard.press("PageUp");
      await shows(COUNT, /^2 /);
      await page.bringToFront();
      await page.reload();
      await page.click(".nim-shown a");
      await shows("[aria-current]", /4.*End/, notes);
    });
  });
