import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { filesIn, folder, program, read, refused, run, spawn, upTo } from "./support.js";

const shell = (script, cwd) => spawn("bash", ["-c", script, program], { cwd });

test("each limit is refused by name, in 300 MB and 10 seconds of processor time", () => {
  const cwd = folder({
    "many.txt": "1 2\n".repeat(10001),
    "many.csv": "1,2\n".repeat(4e6),
    "wide.txt": `${"1 ".repeat(1000)}\n`.repeat(51),
    "long.txt": "1 ".repeat(8e6),
    "long.csv": "1,".repeat(8e6),
    "long.json": `[${"1,".repeat(8e6)}1]`,
    "huge.txt": "#".repeat(2 ** 24 + 1),
    "deep.json": "[".repeat(1e6),
    "deep.md": `${"> ".repeat(1e6)}a`,
    "marks.md": `${"*a **b ".repeat(200)}c${" b** a*".repeat(200)}`,
    "yaml.md": `---\na: ${"[".repeat(200)}${"]".repeat(200)}\n---\n`,
    "ragged.md": `${"|a".repeat(3000)}\n${"|-".repeat(3000)}\n${"|b\n".repeat(3000)}`,
    "keys.md": `---\na: [${"1,".repeat(4e6)}1]\n---\n`,
    "photo.png": Buffer.alloc(4e6),
    "photos.md": "![a](photo.png)\n\n".repeat(300),
    "spans.md": "`{marienbad} 1 2`\n\n".repeat(10001),
  });
  const cases = [
    ["9007199254740992", "9007199254740991"],
    [upTo(1001).join(" "), "1000 heaps"],
    ...["game", "tree", "play"].map((verb) => [`${verb} ${upTo(31).join(" ")}`, "limit of 30"]),
    ["tree 1 --add 9999", "10000 positions"],
    [`tree ${upTo(30).join(" ")} --add 9`, "10000 positions"],
    ["tree 9007199254740991 --add 1", "9007199254740991"],
    ["exercises --count 100 --variants 101", "10000 positions"],
    ["exercises --count 100 --heaps 1000", "50000 heaps"],
    ["--from many.txt", "10000 positions"],
    ["--from many.csv", "10000 rows"],
    ["--from wide.txt", "50000 heaps"],
    ["--from long.txt", "1000 heaps"],
    ["--from long.csv", "cells"],
    ["--from long.json", "JSON values"],
    ["--from huge.txt", "16 MiB"],
    ["--from - </dev/zero", "16 MiB"],
    ["--from deep.json", "100 levels"],
    ["build deep.md", "100 levels"],
    ["build marks.md", "100 levels"],
    ["build yaml.md", "100 levels"],
    ["build ragged.md", "400000 cells"],
    ["build keys.md", "20000 values"],
    ["build photos.md -f html", "96 MiB"],
    ["build spans.md", "10000 positions"],
  ];
  for (const [args, limit] of cases) {
    const result = shell(`ulimit -v 300000 -t 10; "$0" ${args}`, cwd);
    assert.equal(result.status, 2, args);
    assert.match(result.stderr, new RegExp(`(?=.*limit).*${limit}`), args);
  }
});

test("a picture that is shown many times is held once, where the format allows", () => {
  const lesson = "![a](/photo.png)\n\n".repeat(30);
  const cwd = folder({
    "c/photo.png": Buffer.alloc(4e6),
    ...Object.fromEntries(upTo(10).map((n) => [`c/${n}.md`, lesson])),
  });
  for (const [name, args] of [
    ["site", "c -o site"],
    ["notes", "c -o notes/a.tex"],
    ["md", "c/1.md --root c --variants 10 -o md/a.md"],
    ["tex", "c/1.md --root c --variants 10 -o tex/a.tex"],
  ]) {
    assert.equal(shell(`ulimit -v 300000; "$0" build ${args}`, cwd).status, 0, args);
    assert.equal(filesIn(cwd, name).filter((file) => file.endsWith(".png")).length, 1, args);
  }
});

test("a write that fails halfway leaves every old file whole", () => {
  const cwd = folder({ "sheet.txt": "old sheet", "key.html": "old key" });
  const result = shell('ulimit -f 8; "$0" exercises --seed 1 -o sheet.txt --key key.html', cwd);
  assert.match(result.stderr, /cannot write key.html: File too large/);
  assert.equal(result.status, 2);
  assert.deepEqual(
    filesIn(cwd).map((name) => read(cwd, name)),
    ["old key", "old sheet"],
  );
});

test("a full disk, a closed pipe and an unwritable folder are reported", () => {
  const cwd = folder({ file: "", "list.txt": "1 3 5 7\n".repeat(200) });
  assert.match(
    shell('"$0" 1 5 7 >/dev/full; echo $? >&2', cwd).stderr,
    /No space left on device\n2/,
  );
  assert.match(
    shell('{ "$0" --from list.txt; echo $? >&2; } | true', cwd).stderr,
    /Broken pipe\n2/,
  );
  refused("1 5 7 -o file/a.html", /cannot write file\/a.html: Not a directory/, { cwd });
});

test("a killed build leaves whole files, and the next one finishes the job", () => {
  const lessons = (position) =>
    Object.fromEntries(upTo(30).map((n) => [`${n}.md`, `\`\`\`marienbad\n${position}\n\`\`\`\n`]));
  const [old, next, site] = [folder(lessons("1 2")), folder(lessons("1 5 7")), folder()];
  const killer = folder({
    "kill.c": `#define _GNU_SOURCE
    #include <fcntl.h>
    #include <signal.h>
    #include <stdio.h>
    int rename(const char *a, const char *b) { static int n; if (++n == 20) raise(SIGKILL); return renameat(AT_FDCWD, a, AT_FDCWD, b); }`,
  });
  assert.equal(
    spawn("cc", ["-shared", "-fPIC", "kill.c", "-o", "kill.so"], { cwd: killer }).status,
    0,
  );
  run(["build", old, "-o", site]);
  assert.equal(
    spawn(program, ["build", next, "-o", site], {
      env: { LD_PRELOAD: path.join(killer, "kill.so") },
    }).signal,
    "SIGKILL",
  );
  const pages = () => upTo(30).map((n) => read(site, `${n}.html`));
  assert.ok(pages().every((page) => page.endsWith("</html>\n")));
  assert.equal(new Set(pages().map((page) => page.includes("(1, 5, 7)"))).size, 2);
  run(["build", next, "-o", site]);
  assert.ok(pages().every((page) => page.includes("(1, 5, 7)")));
});

test("an output keeps its mode, and a link to it stays a link", () => {
  const cwd = folder({ "a.txt": "old" });
  fs.chmodSync(path.join(cwd, "a.txt"), 0o600);
  fs.symlinkSync("a.txt", path.join(cwd, "b.txt"));
  run("1 5 7 -o b.txt", { cwd });
  assert.match(read(cwd, "a.txt"), /1, 5, 7/);
  assert.equal(fs.statSync(path.join(cwd, "a.txt")).mode & 0o777, 0o600);
});

test("output grows in proportion to the heaps", () => {
  for (const format of ["text", "html", "json", "latex"]) {
    const size = (count) =>
      run(
        `${upTo(count)
          .map((n) => 2 ** 40 + n * 7919)
          .join(" ")} 1099511627776 -f ${format} --fragment --detail full`,
      ).length;
    assert.ok(size(990) <= 12 * size(98), format);
  }
});
