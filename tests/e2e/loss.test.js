// Nothing of the user's is replaced, and nothing that was withdrawn stays online.
import assert from "node:assert/strict";
import { spawn as start } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { filesIn, folder, program, read, refused, run, spawn, upTo } from "./support.js";

const write = (cwd, name, text) => fs.writeFileSync(path.join(cwd, name), text);
const DRAFT = "---\ndraft: true\n---\n";

test("no output replaces a lesson", () => {
  for (const lesson of [
    "```marienbad\n1 5 7\n```\n",
    "- In a list: `{marienbad} 1 xor 2`\r\n",
    "::: {#exr-a points=4}\nProve it.\n:::\n",
    "::: {.solution}\nSeven.\n:::\n",
    Buffer.from("\uFEFFČ\r\n\r\n~~~ marienbad\r\n1 2\r\n~~~\r\n", "utf16le"),
  ]) {
    const cwd = folder({ "l.md": "Text.", "other.md": lesson });
    for (const command of [
      "1 5 7 -o other.md",
      "build l.md -f html -o other.md",
      "build l.md -o a.txt --key other.md",
      "exercises -o a.txt --key other.md",
    ])
      refused(command, /other.md is a lesson and will not be written over/, { cwd });
    assert.deepEqual(fs.readFileSync(path.join(cwd, "other.md")), Buffer.from(lesson));
    assert.deepEqual(filesIn(cwd), ["l.md", "other.md"]);
  }
  const cwd = folder({ "c/a.md": "Plain.", "old.md": "````\n```marienbad\n```\n````\n" });
  refused("build c -f latex -o c/a.md", /c\/a.md is an input/, { cwd });
  run("1 5 7 -o old.md", { cwd });
});

test("no output replaces a LaTeX document that uses our package", () => {
  for (const own of [
    "\\documentclass{article}\n\\usepackage{marienbad}\n",
    "\\usepackage[known={nim},\n  misere]{amsmath, marienbad}\n",
    "\\RequirePackage{sty/marienbad}\n",
    "A chapter: \\marienbad{1 5 7}\n",
    Buffer.from("\xC8ili \\marienbadspan{1 xor 2}\r\n", "latin1"),
  ]) {
    const cwd = folder({ "l.md": "Text.", "notes.tex": own });
    fs.symlinkSync("notes.tex", path.join(cwd, "link.txt"));
    for (const command of [
      "1 5 7 -o notes.tex",
      "1 5 7 -o link.txt",
      "build l.md -o notes.tex",
      "exercises -o a.tex --key notes.tex",
    ])
      refused(command, /uses marienbad.sty and will not be written over/, { cwd });
    assert.deepEqual(fs.readFileSync(path.join(cwd, "notes.tex")), Buffer.from(own));
    assert.deepEqual(filesIn(cwd), ["l.md", "link.txt", "notes.tex"]);
  }
  const cwd = folder({ "l.md": "# marienbad\n\n`\\usepackage{marienbad}` `\\marienbad{1}`\n" });
  for (const option of ["", " --slides", ""]) run(`build l.md -o ours.tex${option}`, { cwd });
});

test("a withdrawn page that cannot go stops every build until it does", () => {
  for (const spoil of [
    (cwd) => write(cwd, "site/a.html", "edited"),
    (cwd) => fs.rmSync(path.join(cwd, "site/.marienbad-files")),
  ]) {
    const cwd = folder({ "c/a.md": "Private.", "c/b.md": "Public." });
    run("build c -o site", { cwd });
    spoil(cwd);
    write(cwd, "c/a.md", DRAFT);
    if (!fs.existsSync(path.join(cwd, "site/.marienbad-files")))
      for (const name of ["b.html", "index.html"]) fs.rmSync(path.join(cwd, "site", name));
    for (let i = 0; i < 2; i++) refused("build c -o site", /site\/a.html.* still there/, { cwd });
    fs.rmSync(path.join(cwd, "site/a.html"));
    run("build c -o site", { cwd });
  }
});

test("so does one that cannot be deleted", () => {
  const cwd = folder({
    "c/a.md": "Private.",
    "c/b.md": "Public.",
    "keep.c": "#include <errno.h>\nint unlink(const char *path) { errno = EACCES; return -1; }",
  });
  assert.equal(spawn("cc", ["-shared", "-fPIC", "keep.c", "-o", "keep.so"], { cwd }).status, 0);
  run("build c -o site", { cwd });
  write(cwd, "c/a.md", "+++\npublished = false\n+++\n");
  const env = { LD_PRELOAD: `${cwd}/keep.so`, ASAN_OPTIONS: "verify_asan_link_order=0" };
  refused("build c -o site", /site\/a.html .* cannot be deleted/, { cwd, env });
  run("build c -o site", { cwd });
  assert.ok(!filesIn(cwd, "site").some((name) => name.startsWith("site/a.")));
});

test("builds into one folder take turns", async () => {
  const course = (name) => upTo(40).map((i) => [`${name}/${i}${i % 2 ? name : ""}.md`, name]);
  const cwd = folder(Object.fromEntries([...course("a"), ...course("b")]));
  const builds = [..."abababab"].map((name) =>
    once(start(program, ["build", name, "-o", "site"], { cwd }), "exit"),
  );
  for (const [status] of await Promise.all(builds)) assert.equal(status, 0);
  run("build a -o site", { cwd });
  run("build a -o fresh", { cwd });
  assert.deepEqual(filesIn(path.join(cwd, "site")), filesIn(path.join(cwd, "fresh")));
  assert.equal(read(cwd, "site/.marienbad-files"), read(cwd, "fresh/.marienbad-files"));
});
