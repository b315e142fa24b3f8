// What is within the limits builds, and what is past them is refused, in little memory.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { folder, program, read, run, spawn, succeeded, upTo } from "./support.js";

const within = (mib, command, cwd) =>
  spawn("sh", ["-c", `ulimit -v ${mib * 1024}; exec "$0" ${command}`, program], { cwd });
const block = (lines) => `\`\`\`marienbad\n${lines.join("\n")}\n\`\`\`\n`;
const positions = (count) => upTo(count).map((i) => `${i % 31} ${i % 17} ${i % 7} 9`);
const filled = (text) => text.repeat((16 * 2 ** 20) / text.length - 1);

test("a lesson of 10,000 positions builds, and one more is refused", () => {
  const cwd = folder({ "l.md": block(positions(10000)), "over.md": block(positions(10001)) });
  succeeded(within(512, "build l.md -o l.html", cwd));
  const { status, stderr } = within(512, "build over.md -o over.html", cwd);
  assert.equal(status, 2);
  assert.match(stderr, /^over.md:10002:1: over the limit of 10000 positions/);
});

test("a late command reads, and is linked to, as an early one is", () => {
  const late = ["theory lemma --id lem-x", "kayles 1 11", "3 3 2 --misere"];
  const text = (before) =>
    `---\ntoc: true\nlang: en\n---\n${block([...positions(before), ...late])}\n` + `See @lem-x.\n`;
  const [early, later] = [40, 400].map((before) => {
    const cwd = folder({ "l.md": text(before) });
    const html = run("build l.md --strict -f html", { cwd });
    for (const [, id] of html.matchAll(/href="#([^"]+)"/g))
      assert.ok(html.includes(` id="${decodeURI(id)}"`), id);
    const output = run("build l.md", { cwd });
    const { items } = JSON.parse(run("build l.md -f json", { cwd }));
    return [output.slice(output.indexOf("Lemma\u00a01")), items.slice(-3)];
  });
  assert.match(early[0], /Kayles.*See Lemma.1/s);
  assert.deepEqual(later, early);
});

test("16 MiB of paragraphs builds, and of bare markup is refused", () => {
  for (const text of [
    "Plain words of a paragraph.\n\n",
    "Plain words, line after line.\n",
    "word ",
  ])
    succeeded(within(512, "build l.md -o l.html", folder({ "l.md": filled(text) })));
  for (const text of ["a\n\n", "*a* ", "# a\n"]) {
    const { status, stderr } = within(512, "build l.md", folder({ "l.md": filled(text) }));
    assert.equal(status, 2);
    assert.match(stderr, /^l.md:\d+:1: the lesson is over the limit of 600000 lines/);
  }
});

test("a course copies a file that is larger than its memory", () => {
  const cwd = folder({ "c/a.md": "[The recording](talk.mp4)", "c/talk.mp4": "start" });
  const [source, copy] = ["c", "site"].map((name) => path.join(cwd, name, "talk.mp4"));
  fs.truncateSync(source, 300 * 2 ** 20);
  for (const ending of ["first", "second"]) {
    fs.appendFileSync(source, ending);
    succeeded(within(256, "build c -o site", cwd));
    succeeded(spawn("cmp", [source, copy]));
  }
  assert.match(read(cwd, "site/.marienbad-files"), / talk.mp4\n/);
});
