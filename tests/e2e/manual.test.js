// The README, docs/, the help and the man page: they are complete, and their examples work.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { filesIn, folder, needs, program, read, root, run, sample, spawn } from "./support.js";

needs("pdflatex", "wasm-ld");

const pages = ["README.md", ...filesIn(root, "docs").filter((name) => name.endsWith(".md"))];
const source = read(root, "src/command/options.c");
const verbs = read(root, "src/command/verbs.c").match(/(?<=\[VERB_\w+\] =\s+\{")\w+/g);
const options = [...source.matchAll(/\[OPTION_\w+\] =\s+\{"([\w-]+)"/g)].map(
  ([, name]) => `--${name}`,
);
const help = [run("--help"), ...verbs.map((verb) => run(`${verb} --help`))];
const man = read(root, "docs/marienbad.1").replaceAll("\\-", "-");

test("help, the manual, the man page and completion know every command and option", () => {
  assert.ok(verbs.length > 10 && options.length > 20);
  const manual = pages.map((page) => read(root, page)).join();
  for (const text of [help.join(), manual, man, read(root, "src/cli/completion.bash")])
    assert.deepEqual(
      [...verbs, ...options].filter((word) => !new RegExp(`${word}(?![\\w-])`).test(text)),
      [],
    );
});

test("every example runs", () => {
  const examples = [
    ...pages.flatMap((page) => read(root, page).match(/^```sh\n[^`]*/gm) ?? []),
    ...help.map((text) => text.split("Examples:")[1]),
    man.split(".SH EXAMPLES")[1],
  ].flatMap((text) => text.match(/(?<=^ *(marienbad|(\.|path\/to)\/run) ).*/gm) ?? []);
  assert.ok(examples.length > 60);
  const lesson = "# A\n\n`{marienbad} 1 xor 2`\n";
  for (const example of new Set(examples)) {
    const cwd = folder({
      "positions.csv": "1,2\n",
      "positions.txt": "1 2\n",
      "students.csv": "id\n1\n",
      "lesson.md": lesson,
      "lecture.md": lesson,
      "course/a.md": lesson,
    });
    fs.symlinkSync(sample(""), path.join(cwd, "samples"));
    // What follows && is another tool's, and --watch never ends; both have suites of their own.
    const words = example.replace(/ && .*| --watch/, "");
    const { status, stderr } = spawn("sh", ["-c", `'${program}' ${words}`], { cwd, input: "" });
    assert.equal(status, words.includes("to 2 3 2") ? 1 : 0, `${example}\n${stderr}`);
  }
});

test("the first lessons of the README and of the manual build as they stand", () => {
  for (const page of ["README.md", "docs/start.md"]) {
    const input = /````markdown\n(.*?)````/s.exec(read(root, page))[1];
    assert.match(run("build - --strict", { input }), /1.⊕.5.⊕.7.=.3.*\(1,.5,.4\)/s);
  }
});

test("every link of the manual leads somewhere", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of pages) {
    const prose = read(root, page).replace(/(`+)[^]*?\1/g, "");
    for (const [, file, id] of prose.matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = file ? path.join(root, path.dirname(page), file) : path.join(root, page);
      assert.ok(fs.existsSync(target), `${page}: ${file}`);
      if (id)
        assert.ok(
          read(target)
            .match(/(?<=^#+ ).*/gm)
            .map(anchor)
            .includes(id),
          `${page}: ${file}#${id}`,
        );
    }
  }
});
