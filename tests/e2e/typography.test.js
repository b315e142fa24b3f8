// How a lesson is set: no-break spaces, captions, headings, and what stays together on paper.
import assert from "node:assert/strict";
import test from "node:test";
import { assertHas, bodyOf, built, builtCleanly, lines, printedCleanly } from "./lessons.js";
import { folder, needs, refused, run, spaced, spawn, succeeded, upTo } from "./support.js";

needs("pdflatex", "pdftotext");

const block = (...commands) => lines("```marienbad", ...commands, "```");
const czech = (...parts) => lines("---\nlang: cs\n---", ...parts);
const tied = (text) => bodyOf(text).replaceAll("\u00a0", "~");
const FIGURE = block("wythoff 3 4 --only figure --id fig-a --title Queen");

test("a Czech one-letter word is bound to the next", () => {
  const prose = "V lese a v poli (k domu) s\nním, z $x$, o *tom*, u [nás](#hra-v-lese), i `a b`.";
  const text = czech("## Hra v lese\n", prose, "\n*Slov*a jsou $n$-u dál, $a b$.");
  assertHas(tied(text), "V~lese a~v~poli (k~domu) s~ním, z~<", "o~<em>", "u~<a", "i~<code>a b<");
  assertHas(tied(text), 'id="hra-v-lese">Hra v~lese', "</em>a jsou", "-u dál", ">a b</span>");
  assertHas(builtCleanly(text, "markdown"), prose);
  assertHas(tied("I saw a heap."), "I saw a heap.");
  assertHas(tied(czech(block('1 2 --id exm-a --title "Hra v lese"'))), "Hra v~lese");
});

test("a key that only Quarto or pandoc obeys gets a note", () => {
  const text = lines(
    "---\nnumber-sections: true\ngeometry: [a5paper]\nlof: false\ntags: a\n---\nA",
  );
  const notes = built(text, "html").messages.matchAll(/:(\d):1: note: '(.*)' does nothing here/g);
  assert.deepEqual(
    [...notes].map(([, line, key]) => `${line} ${key}`),
    ["2 number-sections", "3 geometry"],
  );
  builtCleanly(text, "markdown");
});

test("a reference inside a formula is refused, and \\ref serves", () => {
  const lesson = (formula) => lines("::: {#thm-a}\nTrue.\n:::\n", formula);
  const cwd = folder({ "l.md": lesson("$x = @thm-a$") });
  refused("build l.md", /l\.md:5:6: .*inside a formula; write \\ref\{thm-a\}/, { cwd });
  assertHas(bodyOf(lesson("$x = \\ref{thm-a}$")), "x = \\text{1}");
});

test("a numbered figure has one caption", () => {
  const captions = [...bodyOf(FIGURE).matchAll(/<figcaption>(.*?)<\/figcaption>/gs)];
  assert.equal(captions.length, 1);
  assert.match(spaced(captions[0][1]), /^Figure 1: Queen\. \w/);
  assert.match(builtCleanly(FIGURE, "latex"), /begin\{nimfigure\}\{\}.*Queen\.\s\w/s);
});

test("a heading has one colon at most", () => {
  const examples = block("1 2 --id exm-a", "chomp 2 2 --id exm-b");
  assertHas(tied(examples), "Example~1: Position", "Example~2. Chomp: position");
  assertHas(tied(czech(examples)), "Příklad~2. Chomp: pozice");
  const input = '[{"label": "Week 1: easy", "heaps": [1, 2]}]';
  assertHas(spaced(run("--from - -l en", { input })), "Week 1: easy. (1, 2)");
});

test("each band of a wrapped table is headed alike", () => {
  const table = (format) => run(`values ruler --max 40 --only table --fragment -f ${format}`);
  const bands = table("html").match(/<thead>|class="nim-heading"><th scope="col"/g).length;
  assert.ok(bands > 1);
  assert.equal(table("latex").match(/^\\midrule$/gm).length, 2 * bands - 1);
});

test("the square ends the last item of a proof's list", () => {
  const proof = "::: proof\nCases:\n\n- one\n- two\n:::\n";
  assertHas(builtCleanly(proof, "latex"), "two\\nimqed\n\\end{itemize}\n\\end{nimpassage}");
  assertHas(bodyOf(proof), '<li class="nim-qed">two');
});

test("wherever a page ends, what belongs together stays together", () => {
  const theorem = "::: {#thm-N}\nClaimed.\n:::\n\n::: proof\nCases.\n\n- Listed.\n- Done.\n:::\n";
  const picture = `Introduced.\n\n${FIGURE.replace("fig-a", "fig-N")}`;
  const tries = [theorem, picture].flatMap((text, kind) =>
    upTo(9).map((n) => "Filler.\n\n".repeat(27 + n) + text.replace("-N", `-${kind}${n}`)),
  );
  const { cwd } = printedCleanly(tries.join("\n\\newpage\n\n"));
  for (const page of succeeded(spawn("pdftotext", ["a.pdf", "-"], { cwd })).split("\f")) {
    assert.equal(page.includes("Claimed"), page.includes("Listed"), page);
    assert.equal(page.includes("Introduced"), page.includes("Queen"), page);
  }
});
