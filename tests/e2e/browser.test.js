import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import {
  PHONE,
  assertAccessible,
  assertTouchable,
  contents,
  count,
  figureTextSizes,
  hit,
  only,
  pageOf,
  pageWith,
  press,
  printed,
  role,
  shown,
  sizes,
  visibleSteps,
  visitsInChromium,
} from "./browsers.js";
import { figure, handmade, walkthrough } from "./handmade.js";
import { KINDS, folder, needs, read, root, run, sample, upTo } from "./support.js";

needs("pdftotext", "npm:html-validate");
const { HtmlValidate } = await import("html-validate");
const visit = await visitsInChromium();
const hashOf = (page) => page.evaluate("location.hash");

const site = folder();
run(["build", sample("course"), "-o", site]);

test("every kind of page is valid, accessible in both schemes, and fits a phone", async () => {
  const key = folder();
  run("exercises --seed 1 --variants 2 --count 2 --key key.html", { cwd: key });
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const address of [
    ...KINDS.map(pageOf),
    `file://${key}/key.html`,
    ...["index", "1-prednaska", "4-seminar"].map((name) => `file://${site}/${name}.html`),
  ]) {
    assert.deepEqual(
      (await validator.validateString(fs.readFileSync(new URL(address), "utf8"))).results.flatMap(
        (result) => result.messages.map(({ message }) => message),
      ),
      [],
    );
    await visit(address, assertAccessible, { viewport: PHONE });
  }
});

test("stepping by buttons, keys and links lights up what each step is about", async () => {
  const address = pageOf("1 5 7 -l en");
  assert.ok(fs.statSync(new URL(pageOf("1 5 7"))).size < 80000);
  await visit(address, async (page) => {
    const total = await visibleSteps(page);
    await press(page, "Step through");
    assert.equal(await visibleSteps(page), 1);
    await press(page, "Next →");
    for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowRight", "ArrowRight", "PageUp"])
      await page.keyboard.press(key);
    assert.equal(await visibleSteps(page), 6);
    await page.keyboard.press("ArrowRight");
    assert.match(
      await (await only(page, ".nim-current")).evaluate((step) => step.textContent),
      /The first heap/,
    );
    assert.match((await contents(page, "tr.nim-lit"))[0], /^first/);
    const lit = await (await shown(page, "tr.nim-lit")).at(-1).boundingBox();
    assert.ok(lit.y > 40 && lit.y + lit.height < 720);
    await assertAccessible(page);
    await page.reload();
    assert.deepEqual([await hashOf(page), await visibleSteps(page)], ["#step-7", 7]);
    await page.emulateMediaType("print");
    assert.deepEqual(
      [
        await visibleSteps(page),
        (await shown(page, "button")).length,
        (await shown(page, "svg")).length,
      ],
      [total, 0, 3],
    );
    await page.emulateMediaType("screen");
    await press(page, "Show all");
    assert.equal(await visibleSteps(page), total);
  });
  await visit(
    address,
    async (page) =>
      assert.deepEqual([await visibleSteps(page), await count(page, "button")], [15, 0]),
    { javaScript: false },
  );
});

test("fragments share a host page without clashing, and step independently", async () => {
  const fragments = ["1 5 7", "3 3 2", "play 1 2"]
    .map((args) => run(`${args} -l en -f html --fragment`))
    .join("");
  const asset = (name) => read(root, "templates", name);
  const host = (extra) =>
    pageWith(
      `<!DOCTYPE html><meta charset="utf-8"><h2 id="host">Host</h2><p>text</p><table><tr><td>a</table><button>b</button>${extra}`,
    );
  const styles = (page) =>
    page.evaluate(
      "JSON.stringify([...document.querySelectorAll('body > :is(h2, p, button), body > table td')].map((e) => ({ ...getComputedStyle(e), width: 0, inlineSize: 0, perspectiveOrigin: 0, transformOrigin: 0, webkitLogicalWidth: 0, webkitPerspectiveOrigin: 0, webkitTransformOrigin: 0 })))",
    );
  const bare = await visit(host(""), styles);
  await visit(
    host(
      `<style>${asset("marienbad.css")}</style><script>${asset("steps.js")}${asset("play.js")}</script>${fragments}`,
    ),
    async (page) => {
      assert.ok((await styles(page)) === bare);
      const ids = await page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)");
      assert.equal(new Set(ids).size, ids.length);
      const [first, second] = await page.$$(".nim-walkthrough");
      const total = await visibleSteps(first);
      await hit(await only(second, role("button", "Step through")));
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(
        [await visibleSteps(first), await visibleSteps(second), await sizes(page)],
        [total, 2, [1, 2]],
      );
    },
  );
});

test("(1, 5, 7) prints on two pages, and briefly on half of one", async () => {
  await visit(pageOf("1 5 7"), async (page) => assert.equal((await printed(page)).length, 2));
  await visit(pageOf("1 5 7 --detail brief"), async (page) => {
    const [sheet, ...more] = await printed(page);
    assert.deepEqual([sheet.every(({ bottom }) => bottom < 842 / 2), more], [true, []]);
  });
  await visit(pageOf("exercises --variants 3 --seed 1"), async (page) =>
    assert.equal((await printed(page)).length, 3),
  );
});

test("a long table or a tall tree leaves no page blank", async () => {
  for (const args of [
    "tree 1 --add 6",
    "tree 1 --add 7",
    "tree 1 --add 9",
    "20 20",
    `${upTo(40).join(" ")}`,
  ])
    await visit(pageOf(args), async (page) => {
      for (const sheet of (await printed(page)).slice(0, -1))
        assert.ok(
          sheet.some(({ bottom }) => bottom > 842 / 3 && bottom < 800),
          args,
        );
    });
});

test("paper shows no focus box, and all of a wide figure", () =>
  visit(handmade(walkthrough(`<div data-step="">${figure("edge", 1500)}</div>`)), async (page) => {
    const box = await only(page, "figure");
    const outline = () => box.evaluate((one) => getComputedStyle(one).outlineStyle);
    await box.focus();
    assert.equal(await outline(), "solid");
    await page.emulateMediaType("print");
    assert.equal(await outline(), "none");
    const [sheet] = await printed(page);
    assert.ok(sheet.find(({ text }) => text === "edge").right < 540);
  }));

test("on a phone a figure scrolls before its text gets smaller than 11 px", () => {
  const figures = [200, 387, 388, 620].map((width) => figure(`w${width}`, width, 400)).join("");
  const slides = `<div data-step="">${figures}<ol><li>${figures}<ul><li>${figures}</li></ul></li></ol></div>
    <div data-step="row-1" data-shows="w620"><p>Words</p></div>`;
  return visit(
    handmade(walkthrough(slides)),
    async (page) => {
      const assertLegible = async (expected) => {
        const found = await figureTextSizes(page);
        assert.deepEqual([found.length, found.filter((size) => size < 11)], [expected, []]);
        assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
      };
      await assertLegible(12);
      await press(page, "Step through");
      await press(page, "Next →");
      await assertLegible(13);
    },
    { viewport: PHONE },
  );
});

test("touch targets are 44 px", async () => {
  await visit(`file://${site}/2-cviceni.html`, assertTouchable, { viewport: PHONE });
  await visit(
    pageOf("1 5 7 -l en"),
    async (page) => {
      await assertTouchable(page);
      await hit(await only(page, role("button", "Step through")), "tap");
      await assertTouchable(page);
    },
    { viewport: PHONE },
  );
});

test("the site's links work from disk and under a sub-path, and its math is typeset", async () => {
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
      `file://${site}/index.html`,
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
          if (link.includes("#")) assert.equal(await count(page, ":target"), 1, link);
          for (const next of await page.evaluate(
            "[...document.querySelectorAll('a:not([hidden])')].map((a) => a.href)",
          ))
            links.add(next);
        }
        assert.ok(links.size > 12);
        await page.goto([...links][0]);
        const follow = (link) => Promise.all([page.waitForNavigation(), link.click()]);
        await follow(await page.$(".nim-lessons a"));
        await page.waitForSelector(".katex-html", { visible: true });
        await follow(await only(page, "xpath/.//a[substring(., string-length(.)) = '→']"));
        assert.match(page.url(), /2-cviceni.html$/);
      });
    }
  } finally {
    server.close();
  }
});
