// Chromium and Firefox behind one interface.
/* global axe, document, innerWidth, window, CSSMediaRule, MutationObserver */
import assert from "node:assert/strict";
import path from "node:path";
import { after } from "node:test";
import {
  attempt,
  folder,
  needs,
  read,
  root,
  run,
  spaced,
  spawn,
  succeeded,
  which,
} from "./support.js";

needs("chromium", "firefox-esr", "npm:puppeteer-core", "npm:axe-core");
const { default: puppeteer } = await import("puppeteer-core");

export const PHONE = { width: 360, height: 740, hasTouch: true };
const DESKTOP = { width: 1280, height: 720 };
const LAUNCH = {
  Chromium: { executablePath: which("chromium"), args: ["--no-sandbox"], pipe: true },
  Firefox: { executablePath: which("firefox-esr"), browser: "firefox" },
};
export const BROWSERS = Object.keys(LAUNCH);
export const launch = (name) => puppeteer.launch(LAUNCH[name]);

export function addressOf(command, input) {
  const cwd = folder();
  run(`${command} -l en -o page.html`, { cwd, input });
  return `file://${path.join(cwd, "page.html")}`;
}

export const pageWith = (html) => `file://${path.join(folder({ "page.html": html }), "page.html")}`;
export const pageOf = (args) => pageWith(attempt(`${args} -f html`).stdout);

export const lesson = (...commands) =>
  `# Lesson\n\n${commands.map((command) => `\`\`\`marienbad\n${command}\n\`\`\`\n`).join("\n")}`;

export const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 10, timeout: 60000 }, ...values);
export const settled = (page) => until(page, () => !document.querySelector(".nim-busy"));

// Fails on any error in the page, and on any request beyond the page's own folder.
// `prepare` runs in the page before its scripts. `forbidden` are types of console message.
export async function visit(browser, address, action, options = {}) {
  const { viewport = DESKTOP, prepare, javaScript = true, forbidden = ["error"] } = options;
  const page = await browser.newPage();
  const problems = [];
  const own = [path.dirname(address.split("?")[0]), "blob:", "data:"];
  page.on(
    "console",
    (message) => forbidden.includes(message.type()) && problems.push(message.text()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) problems.push(request.url());
  });
  try {
    await page.setViewport(viewport);
    if (!javaScript) await page.setJavaScriptEnabled(false);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address);
    await settled(page);
    const result = await action(page);
    assert.deepEqual(problems, []);
    return result;
  } finally {
    await page.close();
  }
}

// Gives `visit` bound to a Chromium that closes with the suite. Warnings fail too.
export async function visitsInChromium() {
  const browser = await launch("Chromium");
  after(() => browser.close());
  return (address, action, options) =>
    visit(browser, address, action, { forbidden: ["error", "warn"], ...options });
}

// The page's clock stands still, so two moves are a double tap unless the student thinks between.
export function stopClock() {
  window.clock = 0;
  performance.now = () => window.clock;
}
export const think = (page) => page.evaluate(() => (window.clock += 1000));

// Of the elements that are shown.
export const texts = async (page, selector) =>
  (
    await page.$$eval(selector, (found) =>
      found.filter((one) => one.checkVisibility()).map((one) => one.textContent),
    )
  ).map((one) => spaced(one).trim());
export const text = async (page, selector) => (await texts(page, selector)).join(" ");
export const sizes = async (page) => (await texts(page, ".nim-heaps > b")).map(Number);

// Of all the matches, shown or not.
export const contents = (scope, selector) =>
  scope.$$eval(selector, (found) => found.map((one) => one.textContent));
export const count = async (scope, selector) => (await contents(scope, selector)).length;

// The matches that take up room and are not invisible.
export async function shown(scope, selector) {
  const found = await scope.$$(selector);
  const isShown = await Promise.all(found.map((one) => one.isVisible()));
  return found.filter((_, index) => isShown[index]);
}
export const visibleSteps = async (scope) => (await shown(scope, "[data-step]")).length;

export async function only(scope, selector) {
  const found = await scope.$$(selector);
  assert.equal(found.length, 1, `${found.length} matches of ${selector}`);
  return found[0];
}

// Chromium only: a selector for what a screen reader finds.
export const role = (kind, name) => `aria/${name ? `[name="${name}"]` : ""}[role="${kind}"]`;

// In pixels on the screen, of every figure that is shown.
export async function figureTextSizes(page) {
  const sizeIn = (svg) => (13 * svg.getBoundingClientRect().width) / svg.viewBox.baseVal.width;
  return Promise.all((await shown(page, "svg")).map((svg) => svg.evaluate(sizeIn)));
}

// Puppeteer clicks a place, whatever covers it. This scrolls the target from under any sticky bar,
// and waits until the click reaches it.
export async function hit(target, hand = "click", options = {}) {
  const seen = await target.evaluateHandle((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    if (!one.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      one.scrollIntoView({ block: "center" });
    const clicks = [];
    one.addEventListener("click", (event) => clicks.push(event));
    return clicks;
  });
  await target[hand](options);
  await until(target.frame, (clicks, wanted) => clicks.length >= wanted, seen, options.count ?? 1);
}

export const button = (page, name, scope = "") =>
  page.evaluateHandle(
    (wanted, within) =>
      [...document.querySelectorAll(`${within} button`)].find((one) => one.textContent === wanted),
    name,
    scope,
  );

// `hand` is "click" or "tap".
export async function press(page, name, { scope, hand = "click" } = {}) {
  await (await button(page, name, scope))[hand]();
  await settled(page);
}

export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

// Presses a key, or a combination such as "Shift+Space".
export async function chord(page, combination) {
  const names = combination.split("+");
  for (const name of names) await page.keyboard.down(name);
  for (const name of names.reverse()) await page.keyboard.up(name);
}

// Replaces what the field holds, and presses Enter.
export async function enter(page, selector, typed) {
  await page.$eval(selector, (field, value) => Object.assign(field, { value }).focus(), typed);
  await keys(page, "Enter");
}

// Firefox cannot be told to prefer a scheme, so the page's own query for it is made true or false.
function forceScheme(scheme) {
  window.darkQuery ??= [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .find((one) => one instanceof CSSMediaRule && one.conditionText.includes("scheme: dark")).media;
  window.ownQuery ??= window.darkQuery.mediaText;
  window.darkQuery.mediaText = { light: "not all", dark: "screen" }[scheme] ?? window.ownQuery;
  document.documentElement.style.colorScheme = scheme;
}

// `scheme` is "light", "dark", or "" for the browser's own.
export const prefer = (page, scheme) =>
  page.browser().process().spawnfile === LAUNCH.Firefox.executablePath
    ? page.evaluate(forceScheme, scheme)
    : page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);

async function violations(scheme) {
  for (const animation of document.getAnimations()) animation.finish();
  const result = await axe.run({ preload: false, resultTypes: ["violations"] });
  return result.violations.map(({ id, nodes }) => `${scheme} ${id}: ${nodes[0].html}`);
}

// A spot is a part of a figure, and as large as the figure draws it.
const targets = (page, selector) =>
  page.$$eval(`:is(${selector}):not(.nim-spot)`, (found) =>
    found
      .filter((one) => one.checkVisibility())
      .map((one) => ({ html: one.outerHTML, size: Math.min(one.offsetWidth, one.offsetHeight) })),
  );
const tooSmall = (found) =>
  found.filter(({ size }) => size < 44).map(({ html }) => `too small: ${html}`);

export async function assertAccessible(page) {
  await page.evaluate(read(root, "tests/node_modules/axe-core/axe.min.js"));
  const found = [];
  for (const scheme of ["light", "dark"]) {
    await prefer(page, scheme);
    found.push(...(await page.evaluate(violations, scheme)));
  }
  await prefer(page, "");
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
    found.push("scrolls sideways");
  found.push(...tooSmall(await targets(page, "button, select, .nim-controls label")));
  assert.deepEqual(found, [], [await page.title(), ...found].join("\n"));
}

// Holds links and fields to the size of buttons.
export async function assertTouchable(page) {
  const found = await targets(
    page,
    "button, summary, .nim-controls :is(a, label, [type=text]), .nim-nav a",
  );
  assert.ok(found.length);
  assert.deepEqual(tooSmall(found), []);
}

// Chromium only: the words of each printed page, with their boxes in points.
export async function printed(page) {
  const cwd = folder();
  await page.pdf({ path: path.join(cwd, "a.pdf"), preferCSSPageSize: true });
  return succeeded(spawn("pdftotext", ["-bbox", "a.pdf", "-"], { cwd }))
    .split("<page ")
    .slice(1)
    .map((sheet) =>
      [...sheet.matchAll(/xMax="([\d.]+)" yMax="([\d.]+)">([^<]*)/g)].map(
        ([, right, bottom, word]) => ({ right: Number(right), bottom: Number(bottom), text: word }),
      ),
    );
}

// Chromium only: what the page and the engine's worker hold, without their garbage.
export async function memoryOf(page) {
  const session = await page.createCDPSession();
  await session.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners, JSHeapUsedSize } = await page.metrics();
  const { client } = page.workers()[0];
  const { result } = await client.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await client.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId,
  });
  const engine = await client.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this[0].buffer.byteLength; }",
  });
  return {
    nodes: Nodes,
    listeners: JSEventListeners,
    script: JSHeapUsedSize,
    engine: engine.result.value,
  };
}

// Runs in a practice page: each of `names` is pressed in turn, `rounds` times over.
export async function pressRepeatedly(names, rounds) {
  const widget = document.querySelector("[data-widget]");
  const buttons = names.map((name) =>
    [...widget.querySelectorAll("button")].find((one) => one.textContent === name),
  );
  let answered;
  const observer = new MutationObserver(() => widget.matches(".nim-busy") || answered());
  observer.observe(widget, { attributeFilter: ["class"] });
  for (let round = 0; round < rounds; round++)
    for (const one of buttons)
      await new Promise((resolve) => {
        answered = resolve;
        one.click();
      });
  observer.disconnect();
}
