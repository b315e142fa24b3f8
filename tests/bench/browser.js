// Measures the pages that run the engine, in Chromium.
// Usage: node tests/bench/browser.js, after tests/run. Prints a Markdown table.
/* global document, requestAnimationFrame, MutationObserver */
import fs from "node:fs";
import { fileURLToPath } from "node:url";

process.env.MARIENBAD_BUILD ??= fileURLToPath(new URL("../../.build/test", import.meta.url));
const { upTo } = await import("../e2e/support.js");
const { addressOf, launch, memoryOf, pressRepeatedly, text, visit } =
  await import("../e2e/browsers.js");

const CLASSROOM = ["1 5 7", "13 22 27 9", "1 3 5 7", "3 3 2 → 2 3 2", "take=1-3 21", "kayles 1 11"];
const LARGEST = {
  "1,000 heaps of 53 bits": upTo(1000)
    .map((n) => 2 ** 53 - n * 2654435761123)
    .join(" "),
  "`graph 139 139`": "graph 139 139",
  "`game take=1-3 990`": "game take=1-3 990",
  "`tree 9 9 9 9`": "tree 9 9 9 9",
  "`kayles 10000`": "kayles 10000",
};

// Runs in the page. Gives the time until the reply is laid out, and the longest time for which the
// page could not answer, up to the reply's painting.
async function timed(typed, label) {
  const widget = document.querySelector("[data-widget]");
  const button = [...widget.querySelectorAll("button")].find((one) => one.textContent === label);
  widget.querySelector("input").value = typed;
  const start = performance.now();
  let [tick, block] = [start, 0];
  const ticker = setInterval(() => {
    block = Math.max(block, performance.now() - tick);
    tick = performance.now();
  }, 1);
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!widget.matches(".nim-busy")) resolve(observer.disconnect());
    });
    observer.observe(widget, { attributeFilter: ["class"] });
    button.click();
  });
  widget.getBoundingClientRect();
  const time = performance.now() - start;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  clearInterval(ticker);
  return { time, block };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const ms = (time) => `${time.toFixed(0)} ms`;
const mb = ({ script, engine }) => `${((script + engine) / 2 ** 20).toFixed(1)} MB`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

async function medianTime(page, inputs, label) {
  const times = [];
  for (const typed of inputs) times.push((await page.evaluate(timed, typed, label)).time);
  return ms(median(times));
}

const browser = await launch("Chromium");
const [explore, practice] = [addressOf("explore"), addressOf("practice --seed 1")];
row("In the browser", "Measured");
console.log("|---|---|");
row("Size of `explore`", `${(fs.statSync(new URL(explore)).size / 1000).toFixed(0)} KB`);
await visit(browser, explore, async (page) => {
  const inputs = upTo(5).flatMap(() => CLASSROOM);
  row("A classroom position", await medianTime(page, inputs, "Explain"));
});
await visit(browser, practice, async (page) => {
  row("A new task", await medianTime(page, Array(30).fill(""), "Next task"));
  const early = await memoryOf(page);
  await page.evaluate(pressRepeatedly, ["Next task"], 1000);
  row("Memory before and after 1,000 tasks", `${mb(early)}, ${mb(await memoryOf(page))}`);
});
for (const [name, typed] of Object.entries(LARGEST))
  await visit(browser, `${explore}?detail=full`, async (page) => {
    const { time, block } = await page.evaluate(timed, typed, "Explain");
    const mistake = await text(page, "[role=alert]");
    if (mistake) throw new Error(`${name}: ${mistake}`);
    row(`${name}, in full detail`, `${ms(time)}; the page is blocked for at most ${ms(block)}`);
  });
await browser.close();
