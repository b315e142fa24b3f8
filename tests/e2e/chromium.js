// What the suites that drive a browser share.
import assert from "node:assert/strict";
import path from "node:path";
import { after } from "node:test";
import { attempt, folder, needs, read, root, spawn, succeeded, upTo, which } from "./support.js";

needs("chromium", "pdftotext", "npm:playwright-core", "npm:axe-core");
const { chromium } = await import("playwright-core");

const browser = await chromium.launch({ executablePath: which("chromium") });
after(() => browser.close());
const axe = read(root, "tests/node_modules/axe-core/axe.min.js");

export const fileOf = (html) => path.join(folder({ "page.html": html }), "page.html");
export const pageOf = (args) => fileOf(attempt(`${args} -f html`).stdout);

// Fails on any console error, and on any request beyond the page's own folder.
export async function visit(file, action, options) {
  const url = file.startsWith("http") ? file : `file://${file}`;
  const page = await browser.newPage(options);
  const problems = [];
  page.setDefaultTimeout(20000);
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  const own = [path.dirname(url), "blob:"]; // the engine's worker starts from a blob
  page.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) problems.push(request.url());
  });
  try {
    await page.goto(url);
    await action(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      `${await page.title()} (${colorScheme})`,
    );
  }
  assert.ok(
    await page.evaluate("document.documentElement.scrollWidth <= innerWidth"),
    `${await page.title()} scrolls sideways`,
  );
}

export const PHONE = { viewport: { width: 360, height: 740 } };
export const visibleSteps = (scope) => scope.locator("[data-step]:visible").count();
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const sizes = async (page) =>
  (await page.locator(".nim-heaps > b").allTextContents()).map(Number);

// The words of each printed page, with their boxes in points.
export async function printed(page) {
  const cwd = folder();
  await page.pdf({ path: path.join(cwd, "a.pdf"), preferCSSPageSize: true });
  return succeeded(spawn("pdftotext", ["-bbox", "a.pdf", "-"], { cwd }))
    .split("<page ")
    .slice(1)
    .map((sheet) =>
      [...sheet.matchAll(/xMax="([\d.]+)" yMax="([\d.]+)">([^<]*)/g)].map(
        ([, right, bottom, text]) => ({ right: Number(right), bottom: Number(bottom), text }),
      ),
    );
}

export async function assertTouchable(page) {
  const targets = await page
    .locator("button, summary, .nim-controls :is(a, label, [type=text]), .nim-nav a")
    .evaluateAll((found) =>
      found
        .filter((target) => target.checkVisibility())
        .map((target) => [target.outerHTML, Math.min(target.offsetWidth, target.offsetHeight)]),
    );
  assert.ok(targets.length);
  assert.deepEqual(
    targets.filter(([, size]) => size < 44),
    [],
  );
}

// A walkthrough written by hand, for what must hold whatever the narrator says.
export function walkthrough(slides, name = "step") {
  const words = JSON.stringify(wording("en", "steps.")).replaceAll('"', "&quot;");
  let count = 0;
  const body = slides.replace(/data-step=/g, (found) => `id="${name}-${++count}" ${found}`);
  return `<section class="nim-walkthrough" data-words="${words}"><h1>Title</h1>${body}</section>`;
}

export const wording = (lang, prefix = "") =>
  Object.fromEntries(
    Object.entries(JSON.parse(read(root, `templates/wording/${lang}.json`))).filter(([key]) =>
      key.startsWith(prefix),
    ),
  );

export function handmade(body) {
  const slots = {
    lang: "en",
    title: "Title",
    styles: `<style>${read(root, "templates/marienbad.css")}</style>`,
    body: `<div class="nim">${body}</div>`,
    scripts: `<script>${read(root, "templates/steps.js")}</script>`,
  };
  return fileOf(
    read(root, "templates/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => slots[name]),
  );
}

export const table = (board, rows, columns = 3) =>
  `<div class="nim-table" data-board="${board}" tabindex="0"><table><thead><tr>${'<th scope="col">Fours</th>'.repeat(columns)}</tr></thead><tbody>${upTo(
    rows,
  )
    .map((row) => `<tr data-part="row-${row}">${`<td>${board}${row}</td>`.repeat(columns)}</tr>`)
    .join("")}</tbody></table></div>`;

export function figure(board, width, height = 200) {
  const wide = `class="nim-figure nim-wide" style="--nim-width: ${width}px" tabindex="0"`;
  return `<figure ${width > 387 ? wide : 'class="nim-figure"'} data-board="${board}">
    <svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-size="15" role="img" aria-label="${board}">
    <rect data-part="row-1" y="${height - 20}" width="40" height="20" fill="none"/>
    <text x="${width}" y="20" text-anchor="end" font-size="13">${board}</text></svg></figure>`;
}

// In pixels on the screen, of every figure that is shown.
export const figureTextSizes = (page) =>
  page
    .locator("svg:visible")
    .evaluateAll((found) =>
      found.map((svg) => (13 * svg.getBoundingClientRect().width) / svg.viewBox.baseVal.width),
    );
