import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { visitsInChromium } from "./browsers.js";
import { folder, needs, run, spawn, succeeded } from "./support.js";

needs("pdflatex", "pdftotext");
const visit = await visitsInChromium();

const TITLE =
  "Teorie her pro učitele: opravná zápočtová písemka, letní semestr, čtvrteční i páteční kroužek";

await test("a sheet of eight stays on one page under a long title", async () => {
  for (const ask of ["moves", "mistake"]) {
    const cwd = folder();
    const options = `exercises --seed s --variants 2 --points 2 --ask ${ask}`.split(" ");
    for (const name of ["tex.pdf", "a.html"])
      run([...options, "--title", TITLE, "-o", name], { cwd });
    await visit(`file://${path.join(cwd, "a.html")}`, (page) =>
      page.pdf({ path: path.join(cwd, "html.pdf"), preferCSSPageSize: true }),
    );
    for (const name of ["tex.pdf", "html.pdf"]) {
      const pages = succeeded(spawn("pdftotext", [name, "-"], { cwd }))
        .split("\f")
        .slice(0, -1);
      assert.deepEqual(
        pages.map((page) => page.match(/Úloha\s\d/g).length),
        [8, 8],
        `${ask} in ${name}`,
      );
    }
  }
});
