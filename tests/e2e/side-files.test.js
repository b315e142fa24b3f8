// What a build writes beside its output, what it leaves alone, and what it never publishes.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PNG, attempt, filesIn, folder, program, read, refused, run, spawn } from "./support.js";

const block = (line) => `\`\`\`marienbad\n${line}\n\`\`\`\n`;
const write = (cwd, name, text) => fs.writeFileSync(path.join(cwd, name), text);
const link = (cwd, name, target) => fs.symlinkSync(target, path.join(cwd, name));
const visible = (cwd, inner) => filesIn(cwd, inner).filter((name) => !/(^|\/)\./.test(name));
const forget = (cwd, name) => fs.rmSync(path.join(cwd, `out/.${name}.marienbad-files`));
const SHEET = "exercises 3 4 5";

test("a side file never replaces someone else's", () => {
  for (const [output, theirs] of [
    ["h.md", "pic.png"],
    ["h.md", "h-figures/figure-1.svg"],
    ["h.tex", "h-figures/image-1.png"],
  ]) {
    const cwd = folder({
      "src/l.md": `![a](pic.png)\n\n${block("1 5 7")}`,
      "src/pic.png": PNG,
      [`out/${theirs}`]: "theirs",
    });
    refused(`build src/l.md -o out/${output}`, new RegExp(`${theirs} was not written by`), { cwd });
    assert.deepEqual(filesIn(cwd, "out"), [`out/${theirs}`]);
    assert.equal(read(cwd, "out", theirs), "theirs");
  }
});

test("our own side files are replaced and removed, unless edited or still in use", () => {
  const cwd = folder({
    "l.md": "![a](a.png) ![b](b.png)",
    "a.png": "1",
    "b.png": "b",
    "out/b.png": "b",
  });
  run("build l.md -o out/one.md", { cwd });
  run("build l.md -o out/two.md", { cwd });
  write(cwd, "a.png", "2");
  run("build l.md -o out/two.md", { cwd });
  assert.equal(read(cwd, "out/a.png"), "2");
  write(cwd, "out/a.png", "edited");
  refused("build l.md -o out/two.md", /a.png .* has been edited/, { cwd });
  write(cwd, "out/a.png", "2");
  run("build l.md -o out/one.md", { cwd });

  write(cwd, "l.md", "No pictures.");
  run("build l.md -o out/one.md", { cwd });
  assert.equal(read(cwd, "out/a.png"), "2");
  run("build l.md -o out/two.md", { cwd });
  assert.deepEqual(filesIn(cwd, "out"), ["out/b.png", "out/one.md", "out/two.md"]);
});

test("the figures of solutions go with the solutions, with or without a record", () => {
  for (const hasRecord of [true, false]) {
    const cwd = folder({
      "l.md": block(`${SHEET} --answers folded --detail full`),
      "out/h-figures/mine.svg": "",
    });
    run("build l.md -o out/h.md", { cwd });
    assert.ok(visible(cwd, "out").length > 2);
    if (!hasRecord) forget(cwd, "h.md");
    write(cwd, "l.md", block(SHEET));
    run("build l.md -o out/h.md", { cwd });
    const shown = read(cwd, "out/h.md").match(/h-figures\/figure-\d+.svg/g) ?? [];
    assert.deepEqual(
      visible(cwd, "out"),
      [...shown, "h-figures/mine.svg", "h.md"].map((name) => `out/${name}`),
    );
  }
});

test("a solution's picture moves to the key", () => {
  const cwd = folder({ "l.md": "Task.\n\n::: {.solution}\n![a](a.png)\n:::\n", "a.png": PNG });
  run("build l.md -o out/h.md", { cwd });
  run("build l.md -o out/h.md --key out/key.md", { cwd });
  assert.deepEqual(visible(cwd, "out"), ["out/a.png", "out/h.md", "out/key.md"]);
  run("build l.md -o other/h.md", { cwd });
  run("build l.md -o other/h.md --key keys/key.md", { cwd });
  assert.deepEqual(filesIn(cwd, "other"), ["other/h.md"]);
});

test("without a record, a figure is known as ours, and a picture is not", () => {
  for (const name of ["h.md", "h.tex"]) {
    const cwd = folder({ "l.md": `![a](a.png)\n\n${block("1 5 7")}`, "a.png": "old" });
    run(`build l.md -o out/${name}`, { cwd });
    forget(cwd, name);
    write(cwd, "l.md", `![a](a.png)\n\n${block("3 3 2")}`);
    run(`build l.md -o out/${name}`, { cwd });
    const picture = visible(cwd, "out").find((file) => file.endsWith(".png"));
    assert.equal(read(cwd, picture), "old");

    forget(cwd, name);
    write(cwd, picture, "theirs");
    fs.utimesSync(path.join(cwd, picture), 1, 1);
    refused(`build l.md -o out/${name}`, /png was not written by/, { cwd });
  }
});

test("an interrupt leaves no temporary file, and a kill none after the next build", () => {
  const cwd = folder({
    "c/a.md": "a",
    "c/part/b.md": "b",
    "stop.c": `#include <signal.h>
    #include <stdlib.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    ssize_t write(int file, const void *data, size_t size) {
      static int calls;
      if (++calls == 5) raise(atoi(getenv("SIGNAL")));
      return syscall(SYS_write, file, data, size);
    }`,
  });
  assert.equal(spawn("cc", ["-shared", "-fPIC", "stop.c", "-o", "stop.so"], { cwd }).status, 0);
  const stopped = (SIGNAL) =>
    spawn(program, ["build", "c", "-o", "site"], {
      cwd,
      env: { SIGNAL, LD_PRELOAD: `${cwd}/stop.so`, ASAN_OPTIONS: "verify_asan_link_order=0" },
    }).signal;
  assert.deepEqual(["1", "2", "15"].map(stopped), ["SIGHUP", "SIGINT", "SIGTERM"]);
  assert.ok(!fs.existsSync(path.join(cwd, "site")));
  const temporary = () => filesIn(cwd, "site").filter((name) => name.endsWith(".tmp"));
  assert.equal(stopped("9"), "SIGKILL");
  assert.equal(temporary().length, 5);
  run("build c -o site", { cwd });
  assert.deepEqual(temporary(), []);
});

test("what a killed run has left goes, even from folders that the next build does not write", () => {
  const cwd = folder({
    "kill.c":
      "#include <signal.h>\nint rename(const char *a, const char *b) { return raise(SIGKILL); }",
  });
  assert.equal(spawn("cc", ["-shared", "-fPIC", "kill.c", "-o", "kill.so"], { cwd }).status, 0);
  const env = { LD_PRELOAD: `${cwd}/kill.so`, ASAN_OPTIONS: "verify_asan_link_order=0" };
  for (const [command, withdrawal] of [
    ["build c -f markdown -o out", "---\ndraft: true\n---\n"],
    ["build c -o out", "---\ndraft: true\n---\n"],
    ["build c/exam/deep/b.md -o out/b.md", "Plain."],
    ["build c/exam/deep/b.md -o out/b.txt", "Plain."],
  ]) {
    const here = folder({
      "c/a.md": "Public.",
      "c/exam/deep/b.md": `Private.\n\n${block("1 5 7")}`,
    });
    const temporary = () => filesIn(here, "out").filter((name) => name.endsWith(".tmp"));
    assert.equal(spawn(program, command.split(" "), { cwd: here, env }).signal, "SIGKILL");
    assert.ok(temporary().some((name) => read(here, name).includes("Private")));
    write(here, "c/exam/deep/b.md", withdrawal);
    run(command, { cwd: here });
    assert.deepEqual(temporary(), [], command);
    assert.ok(!fs.existsSync(path.join(here, "out/exam")));
  }
});

test("a temporary file stays while its run may be writing it, and so does any behind a link", () => {
  const [busy, old] = [0, 1].map((number) => `site/x/.marienbad-${process.pid}-${number}.tmp`);
  const far = `far/.marienbad-${process.pid}-0.tmp`;
  const cwd = folder({ "c/a.md": "a", [busy]: "", [old]: "", [far]: "", "site/x/own.tmp": "" });
  link(cwd, "site/far", "../far");
  for (const name of [old, far, "site/x/own.tmp"]) fs.utimesSync(path.join(cwd, name), 1, 1);
  run("build c -o site", { cwd });
  assert.deepEqual(filesIn(cwd, "site/x"), [busy, "site/x/own.tmp"]);
  assert.deepEqual(filesIn(cwd, "far"), [far]);
});

test("symbolic links are followed within the course or --root, and not out of it", () => {
  const cwd = folder({ "c/_all/a.md": "a", "c/b.md": "b", "far/x.md": "x" });
  link(cwd, "c/week", "_all");
  link(cwd, "c/same.md", "b.md");
  link(cwd, "c/_all/loop", "..");
  link(cwd, "c/out.md", "../far/x.md");
  link(cwd, "c/outs", "../far");
  link(cwd, "c/gone.md", "nothing");
  const pages = (site) => visible(path.join(cwd, site)).filter((name) => name.endsWith(".html"));
  assert.match(
    attempt("build c -o site", { cwd }).stderr,
    /^c\/gone.md: .*nowhere\nc\/out.md: warning: skipped.*--root\nc\/outs: warning: skipped.*\n$/,
  );
  const inside = ["b.html", "index.html", "same.html", "week/a.html"];
  assert.deepEqual(pages("site"), inside);
  run("build c -o wide --root .", { cwd });
  assert.deepEqual(pages("wide"), [...inside, "out.html", "outs/x.html"].sort());
});

test("a link is written through only if the user names it", () => {
  const cwd = folder({ "c/a.md": "a", "far/keep": "", "site/keep": "", "out/keep": "" });
  link(cwd, "site/assets", "../far");
  link(cwd, "out/h-figures", "../far");
  refused("build c -o site", /symbolic link leads site\/assets.* out of/, { cwd });
  refused("1 5 7 -o out/h.md", /symbolic link leads out\/h-figures.* out of/, { cwd });
  assert.deepEqual(filesIn(cwd, "far"), ["far/keep"]);
  link(cwd, "out/new.txt", "../far/new.txt");
  run("1 5 7 -o out/new.txt", { cwd });
  assert.match(read(cwd, "far/new.txt"), /1, 5, 7/);
});

test("a key goes to standard output if asked, and never into a format that it is not", () => {
  const cwd = folder({ "l.md": block(SHEET) });
  for (const command of [SHEET, "build l.md"]) {
    for (const key of ["k.docx", "k.ODT", "k.xml"])
      refused(`${command} -o s.html --key ${key}`, /a key cannot be written as/, { cwd });
    refused(`${command} --key -`, /cannot both go to standard output/, { cwd });
    assert.match(run(`${command} -l en -o s.html --key -`, { cwd }), /^[^<]*\(1, 4, 5\)/);
  }
  assert.deepEqual(filesIn(cwd), ["l.md", "s.html"]);
  run(`${SHEET} -o s.txt --key week.key`, { cwd });
  assert.match(read(cwd, "week.key"), /\(1, 4, 5\)/);
});

test("names match however their accents are stored", () => {
  for (const [disk, typed] of [
    ["NFD", "NFC"],
    ["NFC", "NFD"],
  ]) {
    const stored = (name) => name.normalize(disk);
    const text = `[a](část/úvod.md) ![b](část/kůň.png) [c](část/čísla.txt)\n\n${block("--from část/čísla.txt")}`;
    const cwd = folder({
      "c/a.md": text.normalize(typed),
      [stored("c/část/úvod.md")]: "Text.",
      [stored("c/část/kůň.png")]: PNG,
      [stored("c/část/čísla.txt")]: "1 2",
    });
    for (const [command, page, pattern] of [
      ["c -o site", "site/a.html", /(?:href|src)="([^"#]*%[^"]*)"/g],
      ["c/a.md -o c/h.md", "c/h.md", /\]\(([^)]*st\/[^)]*)\)/g],
    ]) {
      assert.equal(attempt(`build ${command}`, { cwd }).stderr, "");
      const urls = [...read(cwd, page).matchAll(pattern)].map(([, url]) => decodeURI(url));
      assert.equal(new Set(urls).size, 3);
      for (const url of urls) assert.ok(fs.existsSync(path.join(cwd, page, "..", url)), url);
    }
    assert.match(read(cwd, "site/index.html"), />úvod</);
    assert.equal(filesIn(cwd, "c").filter((name) => name.endsWith(".png")).length, 1);
  }
});
