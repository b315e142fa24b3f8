// Under the filter, an answer takes its colours and its room from the host's page.
/* global document, innerHeight */
import assert from "node:assert/strict";
import test from "node:test";
import { until, visitsInChromium } from "./browsers.js";
import { project, tool } from "./hosts.js";
import { needs, succeeded } from "./support.js";

needs("quarto", "chromium");
const visit = await visitsInChromium();

function rendered(format, line = "1 5 7", more = "A line of mine.") {
  const cwd = project({
    "mine/custom.css": ".nim { --nim-blue: rgb(0, 200, 200); }\n",
    "a.qmd":
      `---\nformat: ${format}\nfilters: [marienbad.lua]\nmarienbad: {templates: mine}\n---\n\n` +
      `## A\n\n~~~marienbad\n${line}\n~~~\n\n${more}\n`,
  });
  succeeded(tool(cwd, "quarto render a.qmd"));
  return `file://${cwd}/a.html`;
}

test("on a dark slide the text is the host's, custom.css holds, and a walkthrough scrolls", () =>
  visit(rendered("{revealjs: {theme: black, html-math-method: plain}}"), async (page) => {
    await until(page, () => document.querySelector(".reveal.ready .present .nim[style*=room]"));
    const seen = await page.evaluate(() => {
      const answer = document.querySelector(".nim");
      const colour = (element) => getComputedStyle(element).color;
      return {
        ink: colour(answer.querySelector("p")) === colour(answer.parentElement),
        heading: colour(answer.querySelector("h4")),
        scrolls: answer.scrollHeight > answer.clientHeight,
        fits: answer.getBoundingClientRect().bottom <= innerHeight,
      };
    });
    assert.deepEqual(seen, { ink: true, heading: "rgb(0, 200, 200)", scrolls: true, fits: true });
  }));

test("a tall figure shrinks to its slide, with its legend", () =>
  visit(
    rendered("{revealjs: {html-math-method: plain}}", "wythoff 7 11 --only figure"),
    async (page) => {
      await until(page, () => document.querySelector(".reveal.ready .present .nim[style*=scale]"));
      const seen = await page.evaluate(() => {
        const answer = document.querySelector(".nim");
        const bottom = (element) => element.getBoundingClientRect().bottom;
        return {
          shrinks: answer.style.getPropertyValue("--nim-scale") < 1,
          showsLegend: bottom(answer.querySelector("figcaption")) <= bottom(answer) + 1,
        };
      });
      assert.deepEqual(seen, { shrinks: true, showsLegend: true });
    },
  ));

for (const key of ["ArrowRight", "PageDown"])
  test(`${key} shows each step within its slide, and goes on past a game`, () =>
    visit(
      rendered(
        "{revealjs: {html-math-method: plain, transition: none}}",
        "kayles 4 7",
        "## B\n\n~~~marienbad\nplay 3 5\n~~~\n\n## C",
      ),
      async (page) => {
        await until(page, () => document.querySelector(".reveal.ready .present .nim[style*=room]"));
        const steps = new Set();
        let seen = { slide: "a" };
        for (let presses = 0; seen.slide !== "c" && presses < 60; presses++) {
          await page.keyboard.press(key);
          seen = await page.evaluate(() => {
            const slide = document.querySelector("section.present");
            const [answer, root] = [".nim", ".nim-stepping"].map((one) => slide.querySelector(one));
            const bottom = (element) => element.getBoundingClientRect().bottom;
            return {
              slide: slide.id,
              step: root?.querySelector(".nim-current").id,
              isCut: !!root && bottom(root) > bottom(answer) + 1,
            };
          });
          assert.ok(!seen.isCut, seen.step);
          if (seen.step) steps.add(seen.step);
        }
        const total = await page.evaluate(
          () => document.querySelectorAll("#a .nim-steps [data-step]").length,
        );
        assert.deepEqual([seen.slide, steps.size], ["c", total]);
      },
    ));
