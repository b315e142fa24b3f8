import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import {
  KINDS,
  attempt,
  folder,
  needs,
  read,
  root,
  run,
  sample,
  searchedMoves,
  spaced,
  spawn,
  succeeded,
  which,
} from "./support.js";

needs("chromium", "pdftotext", "npm:playwright-core", "npm:axe-core", "npm:html-validate");
const { chromium } = await import("playwright-core");
const { HtmlValidate } = await import("html-validate");

const browser = await chromium.launch({ executablePath: which("chromium") });
const axe = read(root, "tests/node_modules/axe-core/axe.min.js");
const site = folder();
run(["build", sample("course"), "-o", site]);

const fileOf = (html) => path.join(folder({ "page.html": html }), "page.html");
const pageOf = (args) => fileOf(attempt(`${args} -f html`).stdout);

// Fails on any console error, and on any request beyond the page's own folder.
async function visit(file, action, options) {
  const url = file.startsWith("http") ? file : `file://${file}`;
  const page = await browser.newPage(options);
  const problems = [];
  page.setDefaultTimeout(20000);
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(path.dirname(url)) || problems.push(request.url()),
  );
  try {
    await page.goto(url);
    await action(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

async function assertAccessible(page) {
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

const PHONE = { viewport: { width: 360, height: 740 } };
const visibleSteps = (scope) => scope.locator("[data-step]:visible").count();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const status = async (page) => spaced(await page.getByRole("status").textContent());
const sizes = async (page) => (await page.locator(".nim-heaps > b").allTextContents()).map(Number);

await test("every kind of page is valid, accessible in both schemes, and fits a phone", async () => {
  const key = folder();
  run("exercises --seed 1 --variants 2 --count 2 --key key.html", { cwd: key });
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const file of [
    ...KINDS.map(pageOf),
    path.join(key, "key.html"),
    ...["index", "1-prednaska", "4-seminar"].map((name) => path.join(site, `${name}.html`)),
  ]) {
    assert.deepEqual(
      (await validator.validateString(read(file))).results.flatMap((result) =>
        result.messages.map(({ message }) => message),
      ),
      [],
    );
    await visit(file, assertAccessible, PHONE);
  }
});

await test("stepping by buttons, keys and links lights up what each step is about", async () => {
  const file = pageOf("1 5 7 -l en");
  assert.ok(fs.statSync(pageOf("1 5 7")).size < 40000);
  await visit(file, async (page) => {
    const total = await visibleSteps(page);
    await button(page, "Step through").click();
    assert.equal(await visibleSteps(page), 1);
    await button(page, "Next →").click();
    for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowRight", "ArrowRight", "PageUp"])
      await page.keyboard.press(key);
    assert.equal(await visibleSteps(page), 6);
    assert.match(await page.locator(".nim-current").textContent(), /The first heap/);
    assert.match(await page.locator("tr.nim-lit").first().textContent(), /^first/);
    const lit = await page.locator("svg:visible .nim-lit").last().boundingBox();
    assert.ok(lit.y > 40 && lit.y + lit.height < 720);
    await assertAccessible(page);
    await page.reload();
    assert.deepEqual([new URL(page.url()).hash, await visibleSteps(page)], ["#step-6", 6]);
    await button(page, "Projector").click();
    assert.ok(
      await page
        .locator(".nim-current")
        .evaluate((step) => parseFloat(getComputedStyle(step).fontSize) > 24),
    );
    assert.equal(await page.locator(".nim-stage svg .nim-lit").count(), 1);
    await assertAccessible(page);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(
      [
        await visibleSteps(page),
        await page.locator("button:visible").count(),
        await page.locator("svg:visible").count(),
      ],
      [total, 0, 2],
    );
    await page.emulateMedia({ media: "screen" });
    await button(page, "Show all").click();
    assert.equal(await visibleSteps(page), total);
  });
  await visit(
    file,
    async (page) =>
      assert.deepEqual([await visibleSteps(page), await page.locator("button").count()], [12, 0]),
    { javaScriptEnabled: false },
  );
});

await test("fragments share a host page without clashing, and step independently", async () => {
  const fragments = ["1 5 7", "3 3 2", "play 1 2"]
    .map((args) => run(`${args} -l en -f html --fragment`))
    .join("");
  const asset = (name) => read(root, "templates", name);
  const host = (extra) =>
    fileOf(
      `<!DOCTYPE html><meta charset="utf-8"><h2 id="host">Host</h2><p>text</p><table><tr><td>a</table><button>b</button>${extra}`,
    );
  const styles = (page) =>
    page.evaluate(
      "JSON.stringify([...document.querySelectorAll('body > :is(h2, p, button), body > table td')].map((e) => ({ ...getComputedStyle(e), width: 0, inlineSize: 0, perspectiveOrigin: 0, transformOrigin: 0, webkitLogicalWidth: 0, webkitPerspectiveOrigin: 0, webkitTransformOrigin: 0 })))",
    );
  let bare;
  await visit(host(""), async (page) => (bare = await styles(page)));
  await visit(
    host(
      `<style>${asset("marienbad.css")}</style><script>${asset("steps.js")}${asset("play.js")}</script>${fragments}`,
    ),
    async (page) => {
      assert.ok((await styles(page)) === bare);
      const ids = await page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)");
      assert.equal(new Set(ids).size, ids.length);
      const [first, second] = await page.locator(".nim-walkthrough").all();
      const total = await visibleSteps(first);
      await button(second, "Step through").click();
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(
        [await visibleSteps(first), await visibleSteps(second), await sizes(page)],
        [total, 2, [1, 2]],
      );
    },
  );
});

await test("a whole game is won by mouse, by touch and by keyboard, under both rules", async () => {
  const stone = (page, heap, to) => page.locator(`[data-heap="${heap - 1}"] button`).nth(to);
  const hands = {
    mouse: (page, { heap, to }) => stone(page, heap, to).click(),
    touch: (page, { heap, to }) => stone(page, heap, to).tap(),
    async keyboard(page, { heap, take }) {
      const focused = () =>
        page.evaluate("Number(document.activeElement.parentElement.dataset.heap) + 1");
      if (!(await focused())) await page.keyboard.press("Tab");
      for (let presses = 0; presses < 9 && (await focused()) !== heap; presses++)
        await page.keyboard.press((await focused()) < heap ? "ArrowDown" : "ArrowUp");
      for (let more = 1; more < take; more++) await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Enter");
    },
  };
  for (const [hand, move] of Object.entries(hands)) {
    for (const [rule, args] of [
      ["normal", "3 5 1 8 7"],
      ["misere", "1 3 5 7 --misere --second"],
    ]) {
      await visit(
        pageOf(`play ${args} -l en`),
        async (page) => {
          for (let turn = 0; turn < 9 && (await sizes(page)).some(Boolean); turn++)
            await move(page, searchedMoves(await sizes(page), rule)[0]);
          assert.match(await status(page), /Your move: .*You win!/, `${hand} ${rule}`);
        },
        { hasTouch: hand === "touch" },
      );
    }
  }
});

await test("the game hints, explains a loss, undoes, and takes a position of one's own", () =>
  visit(
    pageOf("play 3 4 5 -l en"),
    async (page) => {
      const press = async (name) => (await button(page, name).click(), status(page));
      assert.match(await press("Hint"), /nim-sum is 2.*twos column/);
      assert.match(await press("Hint"), /take 2 stones from the first heap/);
      await page.getByRole("button", { name: /Take 2\sstones from the third heap/ }).click();
      assert.match(await status(page), /The opponent takes/);
      assert.match(
        await press("Was my move right?"),
        /left the nim-sum at 4.*take 2 stones from the first heap/,
      );
      await press("Undo");
      assert.deepEqual(await sizes(page), [3, 4, 5]);
      await press("Binary table");
      assert.deepEqual(await page.locator(".nim-game tbody tr").allTextContents(), [
        "heap\u00a013011a",
        "heap\u00a0241a00",
        "heap\u00a0351a01a",
        "nim-sum2010",
      ]);
      await page.getByText("A game of your own").click();
      await page.getByLabel("Heaps", { exact: true }).fill("1 x");
      await press("Start");
      assert.match(await page.getByRole("alert").textContent(), /at most 30/);
      await page.getByLabel("Heaps", { exact: true }).fill("9007199254740991 4294967296");
      await page.getByLabel("The opponent starts").check();
      await press("Start");
      await page.getByLabel("Stones to take from the second heap").fill("4294967290");
      await page.keyboard.press("Enter");
      assert.deepEqual(await sizes(page), [6, 6]);
      await assertAccessible(page);
      await press("Restart");
      assert.deepEqual(await sizes(page), [2 ** 32, 2 ** 32]);
    },
    PHONE,
  ));

await test("(1, 5, 7) prints on two pages, and briefly on half of one", async () => {
  const printed = async (args) => {
    const cwd = folder();
    await visit(pageOf(args), (page) =>
      page.pdf({ path: path.join(cwd, "a.pdf"), preferCSSPageSize: true }),
    );
    return succeeded(spawn("pdftotext", ["-bbox", "a.pdf", "-"], { cwd }));
  };
  assert.equal((await printed("1 5 7")).match(/<page /g).length, 2);
  const brief = await printed("1 5 7 --detail brief");
  assert.equal(brief.match(/<page /g).length, 1);
  assert.ok(
    Math.max(...[...brief.matchAll(/yMax="([\d.]+)"/g)].map((match) => Number(match[1]))) < 842 / 2,
  );
  assert.equal((await printed("exercises --variants 3 --seed 1")).match(/<page /g).length, 3);
});

await test("the site's links work from disk and under a sub-path, and its math is typeset", async () => {
  const types = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
  };
  const server = http.createServer((request, response) => {
    const file = path.join(site, request.url.replace("/teaching/nim/", ""));
    const found = request.url.startsWith("/teaching/nim/") && fs.existsSync(file);
    response
      .writeHead(found ? 200 : 404, {
        "content-type": `${types[path.extname(file)]}; charset=utf-8`,
      })
      .end(found ? read(file) : "");
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  try {
    for (const start of [
      path.join(site, "index.html"),
      `http://127.0.0.1:${server.address().port}/teaching/nim/index.html`,
    ]) {
      await visit(start, async (page) => {
        const links = new Set([page.url()]);
        for (const link of links) {
          if (link.endsWith(".json")) {
            assert.equal(JSON.parse(read(site, path.basename(link))).kind, "lesson");
            continue;
          }
          await page.goto(link);
          if (link.includes("#")) assert.equal(await page.locator(":target").count(), 1, link);
          for (const next of await page.evaluate(
            "[...document.querySelectorAll('a:not([hidden])')].map((a) => a.href)",
          ))
            links.add(next);
        }
        assert.ok(links.size > 12);
        await page.goto([...links][0]);
        await page.locator("ol a").first().click();
        await page.locator("math[display=block] msub").first().waitFor();
        await page.getByRole("link", { name: /→$/ }).click();
        await page.waitForURL(/2-cviceni.html$/);
      });
    }
  } finally {
    server.close();
  }
});

await browser.close();
