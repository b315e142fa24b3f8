// Whatever a user writes stays text. Each format is read back with a tool that is not ours.
import assert from "node:assert/strict";
import test from "node:test";
import { folder, needs, read, run, spawn, succeeded } from "./support.js";

needs("pandoc", "pdflatex", "pdftotext", "xmllint");

const NASTY =
  "<b>&amp;</script>]]> \\input{x} a|b *c* _d_ {{body}} $e$ %#~^ `f` [g](h) \x1b[31m\x07";
const SHOWN = NASTY.replace("\x1b", "␛").replace("\x07", "␇");
const cell = `"${NASTY}"`;

const pandoc = (from) => (cwd, name) =>
  succeeded(spawn("pandoc", ["-f", from, "-t", "plain", "--wrap=none", name], { cwd }));
const strings = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {})
        .map(strings)
        .join("")
    : String(value);
const readers = [
  ["txt", read],
  ["html", pandoc("html")],
  ["md", pandoc("gfm")],
  ["md", pandoc("markdown-smart")],
  [
    "json",
    (cwd, name) =>
      strings(JSON.parse(read(cwd, name)))
        .replaceAll("\x1b", "␛")
        .replaceAll("\x07", "␇"),
  ],
  [
    "pdf",
    (cwd, name) => succeeded(spawn("pdftotext", [name, "-"], { cwd })).replace("?[31m?", "␛[31m␇"),
  ],
];

const sources = {
  title: [["1 2", "--title", NASTY], {}],
  label: [["--from", "l.csv"], { "l.csv": `label,a\n${cell},1\n` }],
  name: [["exercises", "--roster", "r.csv", "--seed", "s"], { "r.csv": `id,name\n1,${cell}\n` }],
  override: [
    ["1 2", "--templates", "t"],
    {
      "t/wording/cs.json": JSON.stringify({
        "sum.value": NASTY,
        "steps.next": NASTY,
        "figure.after": NASTY,
        "heap.label": NASTY,
        "table.heap": NASTY,
        "formula.xor": "\\x}%",
      }),
    },
  ],
};

const squeezed = (text) => text.replace(/\s/g, "");

for (const [source, [args, files]] of Object.entries(sources)) {
  test(`a ${source} stays text in every format`, () => {
    const cwd = folder(files);
    for (const [type, reader] of readers) {
      run([...args, "-o", `out.${type}`], { cwd });
      const text = squeezed(reader(cwd, `out.${type}`));
      assert.ok(text.includes(squeezed(SHOWN)), `${type}: ${text.slice(0, 600)}`);
    }
    assert.ok(!read(cwd, "out.html").includes("</script>]]>"));
  });
}

test("and in Moodle XML, where it cannot open or close a gap", () => {
  const cwd = folder({
    "t/wording/cs.json": JSON.stringify({
      "quiz.sum": "{1:NUMERICAL:=1}",
      "quiz.no_move": "a}b~c#d:",
    }),
  });
  run(
    [
      "exercises",
      "--count",
      "1",
      "--seed",
      "s",
      "--title",
      NASTY,
      "--templates",
      "t",
      "-o",
      "q.xml",
    ],
    { cwd },
  );
  const query = (xpath) =>
    succeeded(spawn("xmllint", ["--xpath", `string(${xpath})`, "q.xml"], { cwd }));
  assert.ok(query("//category").includes(SHOWN.replace("/", "//").replaceAll("<", "＜")));
  assert.equal(query("//questiontext").match(/\{1:/g).length, 3);
  assert.ok(query("//questiontext").includes("a&#125;b&#126;c&#35;d:~"));
});

test("a line that looks like a list is none", () => {
  for (const start of ["3. hromádka", "(1) x", "- x", "a. x", "> x"]) {
    const cwd = folder({ "t/wording/cs.json": JSON.stringify({ "binary.idea": start }) });
    assert.ok(
      succeeded(spawn("pandoc", [], { input: run("1 2 --templates t -f markdown", { cwd }) }))
        .replace("&gt;", ">")
        .replaceAll("\u00a0", " ")
        .includes(`<p>${start}`),
      start,
    );
  }
});
