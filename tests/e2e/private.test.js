// What a lesson's author does not mean to publish: drafts, comments and unused footnotes. And the
// front matter that says so.
import assert from "node:assert/strict";
import test from "node:test";
import { assertHas, bodyOf, built, builtCleanly, lines, warningsOf } from "./lessons.js";
import { attempt, filesIn, folder, read, refused } from "./support.js";

const yaml = (...keys) => lines("---", ...keys, "---", "", "Text.");

function site(texts) {
  const cwd = folder(Object.fromEntries(texts.map((text, index) => [`c/${index}.md`, text])));
  const { status, stderr } = attempt("build c -o site", { cwd });
  assert.equal(status, 0, stderr);
  return { stderr, pages: filesIn(cwd, "site").filter((name) => /\d\.html/.test(name)) };
}

test("a draft is not published, however it is spelt", () => {
  const drafts = [
    ...["draft: TRUE", "Draft: true", "draft: ano", "draft: 'Yes'", "draft: on", "DRAFT: 1"],
    ...["published: false", "a: &a true\ndraft: *a", "a: &a {draft: true}\n<<: *a"],
  ].map((keys) => yaml(keys));
  drafts.push(
    "+++\npublished = false\n+++\n",
    "+++\ndraft = true\n+++\n",
    "+++\na = [\n[1],\n]\nDraft = true\n+++\n",
  );
  const { stderr, pages } = site(drafts);
  assert.deepEqual(pages, []);
  assert.equal(stderr.match(/note: skipped as a draft/g).length, drafts.length);
});

test("nor is a doubtful one, and the build says why", () => {
  const doubtful = [
    ...["draft: asi", "draft:", "draft: [false]", "draft: 2"].map((key) => yaml(key)),
    `<!-- note -->\n${yaml("draft: true")}`,
    '{\n  "draft": true\n}\n',
    "----\ndraft: yes\n----\n",
    "----\npublished: false\n----\n",
  ];
  const { stderr, pages } = site(doubtful);
  assert.deepEqual(pages, []);
  assert.match(stderr, /c\/0.md:2:1: warning: skipped, as 'draft: asi' may mean a draft/);
  assert.equal(stderr.match(/may mean a draft/g).length, doubtful.length);
});

test("a plain no is published", () => {
  const texts = [
    ...["draft: false", "draft: Ne", "draft: null", "published: 2020-01-01"].map((key) =>
      yaml(key),
    ),
    yaml("a: &a {draft: true}", "<<: *a", "draft: false"),
    "Draft: yes, we will write one.\n\n```yaml\ndraft: true\n```\n",
  ];
  const { stderr, pages } = site(texts);
  assert.deepEqual([stderr, pages.length], ["", texts.length]);
});

test("a link does not copy a draft", () => {
  const cwd = folder({ "c/a.md": "[b](b.markdown)", "c/b.markdown": yaml("draft: true") });
  refused("build c -o site", /a.md:1:5: broken link: the lesson 'b.markdown' is a draft/, { cwd });
});

test("YAML's null is no text, and an alias is its anchor's", () => {
  assert.equal(
    bodyOf(yaml("title: null", "subtitle: ~", "author: [NULL]", "date: Null", "lang: null")),
    bodyOf("Text.\n"),
  );
  assertHas(
    bodyOf(
      yaml(
        "a: &a Eva",
        "b: &b {date: May, title: No}",
        "author: [*a, Jan]",
        "<<: *b",
        "title: *a",
        "subtitle: 'null'",
      ),
    ),
    ">Eva</h1>",
    ">null<",
    "Eva, Jan · May",
  );
  const doubling = [..."abcdefghijklmnopqrstuvwxyz"].map(
    (name, index, names) =>
      `${name}: &${name} [${Array(3).fill(index ? `*${names[index - 1]}` : "x")}]`,
  );
  for (const [keys, message] of [
    [["title: *none"], /l.md:2:8: .*undefined alias/],
    [["title: &a [*a]"], /in a circle/],
    [doubling, /over the limit/],
  ])
    refused("build l.md", message, { cwd: folder({ "l.md": yaml(...keys) }) });
});

test("the front matter's rule and detail hold, and a game there is refused", () => {
  const lesson = (...keys) => `${yaml(...keys)}\n\`\`\`marienbad\n1 1\n\`\`\`\n`;
  const winner = (text) => JSON.parse(built(text, "json").output).items[0].winner;
  for (const key of ["misere: true", "Misère: ano", "rule: misere"])
    assert.equal(winner(lesson(key)), "first");
  assert.equal(winner(lesson("misere: false", "game: Nim")), "second");
  assert.ok(
    built(lesson("detail: brief"), "text").output.length <
      built(lesson("a: b"), "text").output.length,
  );
  for (const [keys, message] of [
    [["game: kayles"], /l.md:2:1: .*name the game before each position/],
    [["misere: maybe"], /l.md:2:9: 'misere' takes false or true/],
    [["misere: true", "rule: normal"], /l.md:3:1: 'rule' contradicts/],
  ])
    refused("build l.md", message, { cwd: folder({ "l.md": lesson(...keys) }) });
});

test("a commented-out block reaches no format", () => {
  const block = "```marienbad\nexercises --seed secret\n```";
  for (const comment of [
    `<!--\n${block}\n-->`,
    `Words <!--\n${block}\n--> go on.`,
    `Words <!-- old\n\n${block}\n\n-->`,
    "Words <!-- exercises --seed secret --> go on.",
    "Words <!-- `{marienbad} 1 second` secret --> go on.",
    `- item\n  <!--\n${block}\n-->`,
    `> <!--\n> ${block.replaceAll("\n", "\n> ")}\n> -->`,
    "<!--\n::: {.solution}\nsecret\n:::\n-->",
  ])
    for (const format of ["html", "markdown", "latex", "text", "json"]) {
      const output = builtCleanly(lines("Before.", "", comment, "", "After."), format);
      assert.doesNotMatch(output, /secret|Exercise|&lt;!--/, `${format}: ${comment}`);
      if (format !== "json") assert.match(output, /Before\..*After\./s);
    }
});

test("nor does one in the title, or one that is never closed", () => {
  assert.doesNotMatch(builtCleanly("# T <!-- --seed secret -->\n", "html"), /secret/);
  const cwd = folder({
    "l.md": "A\n\n<!--\n```marienbad\nexercises --seed secret\n```\n[^a]: b\n",
  });
  for (const format of ["html", "markdown"])
    refused(`build l.md -f ${format}`, /^l.md:3:1: this comment is not closed/, { cwd });
});

test("other comments stay in Markdown, but not in an exam; code is no comment", () => {
  const text = lines("A `<!-- --seed a` b", "", "<!--more-->", "", "    <!-- marienbad -->");
  assert.equal(builtCleanly(text, "markdown"), text);
  assertHas(bodyOf("Type <!-- to start.\n\nKept.\n\n<!-- gone -->\n"), "to start", "Kept.");
  const cwd = folder({ "l.md": "Task. <!-- the answer is 7 -->\n" });
  assert.equal(attempt("build l.md --variants 2 -o a.md", { cwd }).status, 0);
  assert.doesNotMatch(read(cwd, "a.md"), /answer/);
});

test("a false span fails the build in any footnote", () => {
  const span = "`{marienbad} 1 second`";
  for (const [text, line] of [
    [`[^a]: ${span}`, 3],
    [`[^a]: First.\n\n    ${span}`, 5],
    [`> [^a]: ${span}`, 3],
    [`[^a]: See[^b].\n\n[^b]: ${span}`, 5],
    [`Used[^a].\n\n[^a]: One.\n\n[^a]: ${span}`, 7],
  ])
    refused(
      "build l.md",
      new RegExp(`l.md:${line}:\\d+: false claim`),
      { cwd: folder({ "l.md": `Text.\n\n${text}\n` }) },
      1,
    );
});

test("an unused footnote is left out of Markdown too", () => {
  const text = lines("A[^a].", "", "[^b]: secret", "", "    secret", "", "[^a]: Used.", "", "End.");
  assert.match(built(text, "markdown").output, /^A\[\^a\]\.\n+\[\^a\]: Used\.\n\nEnd\.\n$/);
  assert.match(warningsOf(text).join(), /^3: this footnote is left out[^\n]*twice$/);
});
