// Chromium and Firefox behind one interface. Playwright cannot drive Debian's Firefox; Puppeteer can.
/* global axe, document, innerWidth, window, CSSMediaRule, MutationObserver */
import assert from "node:assert/strict";
import path from "node:path";
import { folder, needs, read, root, run, spaced, which } from "./support.js";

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

export const lesson = (...commands) =>
  `# Lesson\n\n${commands.map((command) => `\`\`\`marienbad\n${command}\n\`\`\`\n`).join("\n")}`;

export const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 10, timeout: 60000 }, ...values);
export const settled = (page) => until(page, () => !document.querySelector(".nim-busy"));

// Fails on any error in the page, and on any request beyond the page's own folder.
// `prepare` runs in the page before its scripts.
export async function visit(browser, address, action, { viewport = DESKTOP, prepare } = {}) {
  const page = await browser.newPage();
  const problems = [];
  const own = [path.dirname(address.split("?")[0]), "blob:", "data:"];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) problems.push(request.url());
  });
  try {
    await page.setViewport(viewport);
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

// Replaces what the field holds, and presses Enter.
export async function enter(page, selector, typed) {
  await page.$eval(selector, (field, value) => Object.assign(field, { value }).focus(), typed);
  await keys(page, "Enter");
}

// Firefox cannot be told to prefer a scheme, so the page's own query for it is made true or false.
async function violations() {
  const rule = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .find((one) => one instanceof CSSMediaRule && one.conditionText.includes("scheme: dark"));
  const query = rule.media.mediaText;
  const found = [];
  for (const scheme of ["light", "dark"]) {
    rule.media.mediaText = scheme === "dark" ? "screen" : "not all";
    document.documentElement.style.colorScheme = scheme;
    for (const animation of document.getAnimations()) animation.finish();
    const result = await axe.run({ preload: false, resultTypes: ["violations"] });
    found.push(...result.violations.map(({ id, nodes }) => `${scheme} ${id}: ${nodes[0].html}`));
  }
  rule.media.mediaText = query;
  document.documentElement.style.colorScheme = "";
  if (document.documentElement.scrollWidth > innerWidth) found.push("scrolls sideways");
  for (const target of document.querySelectorAll("button, select, .nim-controls label"))
    if (target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
      found.push(`too small: ${target.outerHTML}`);
  return found;
}

export async function assertAccessible(page) {
  await page.evaluate(read(root, "tests/node_modules/axe-core/axe.min.js"));
  assert.deepEqual(await page.evaluate(violations), []);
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
