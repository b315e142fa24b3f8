// --watch and --strict.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import test from "node:test";
import { PNG, filesIn, folder, program, read, refused, run } from "./support.js";

function watching(t, args, cwd) {
  const child = spawn(program, [...args.split(" "), "--watch"], { cwd });
  const lines = readline.createInterface(child.stderr)[Symbol.asyncIterator]();
  t.after(() => child.kill("SIGKILL"));
  return {
    save(name, content) {
      fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      fs.writeFileSync(path.join(cwd, ".saving"), content);
      fs.renameSync(path.join(cwd, ".saving"), path.join(cwd, name));
    },
    // Waits for a line of the messages after which the output, if one is named, matches.
    async until(message, output, pattern) {
      for (;;) {
        const { value, done } = await lines.next();
        assert.ok(!done, "the program has ended");
        if (message.test(value) && (!output || pattern.test(read(cwd, output)))) return;
      }
    },
    async interrupt() {
      child.kill("SIGINT");
      assert.deepEqual(await once(child, "exit"), [0, null]);
    },
  };
}

const NEVER = { timeout: 120000 };

test("a lesson is built again after each change of an input, errors or not", NEVER, async (t) => {
  const cwd = folder({ "l/a.md": "one", "t/marienbad.css": "/* old */" });
  const { save, until, interrupt } = watching(t, "build l/a.md -o l/a.html --templates t", cwd);
  await until(/built l\/a.html/, "l/a.html", /one/);
  save("l/a.md", "two ![dot](img/a.png)");
  await until(/could not build/, "l/a.html", /<p>one/);
  save("l/img/a.png", PNG);
  await until(/built/, "l/a.html", /<p>two <img/);
  fs.appendFileSync(path.join(cwd, "t/marienbad.css"), "/* new */");
  await until(/built/, "l/a.html", /\/\* new/);
  save("t/page.html", "MINE {{body}}");
  await until(/built/, "l/a.html", /^MINE/);
  fs.rmSync(path.join(cwd, "l/a.md"));
  await until(/cannot read/);
  save("l/a.md", "three");
  await until(/built/, "l/a.html", /three/);
  await interrupt();
});

test("a site gains and loses lessons", NEVER, async (t) => {
  const cwd = folder({ "c/a.md": "`{marienbad} 1 second`" });
  const { save, until, interrupt } = watching(t, "build c -o c/site", cwd);
  await until(/could not build/);
  save("c/a.md", "# Alpha");
  await until(/built/, "c/site/index.html", /Alpha/);
  save("c/new/b.md", "# Beta");
  await until(/built/, "c/site/index.html", /Beta/);
  fs.rmSync(path.join(cwd, "c/a.md"));
  await until(/built/, "c/site/index.html", /^(?!.*Alpha)/s);
  await interrupt();
});

test("a wrong command line is not watched", () => {
  const cwd = folder({ "a.md": "a" });
  refused("build a.md --watch", /--watch needs a file to read and one to write/, { cwd });
  refused("build - -o a.html --watch", /--watch needs/, { cwd, input: "a" });
  refused("build b.md -o a.html --watch", /cannot read b.md/, { cwd });
  refused("build a.md -o a.html --watch --root a.md", /--root needs a folder/, { cwd });
});

test("with --strict a warning fails the build, and nothing is written", () => {
  const cwd = folder({ "c/a.md": "[a](gopher:x)", "d/a.md": "# Fine", "e/a.md": "水" });
  const before = filesIn(cwd);
  for (const args of [
    "c/a.md",
    "c/a.md -o a.html --slides",
    "c -o site",
    "c -o a.tex",
    "e/a.md -o a.tex",
  ])
    refused(`build ${args} --strict`, /warning.*nothing was written, because --strict/s, { cwd });
  assert.deepEqual(filesIn(cwd), before);
  run("build c -o site", { cwd });
  run("build d -o site --strict", { cwd });
  assert.match(read(cwd, "site/a.html"), /Fine/);
});

test("an exam keeps its seed while it is watched", NEVER, async (t) => {
  const exam = (text) => `${text}\n\n~~~marienbad\nexercises --points 1\n~~~\n`;
  const cwd = folder({ "l/a.md": exam("one") });
  const { save, until, interrupt } = watching(t, "build l/a.md -o a.txt", cwd);
  await until(/built/, "a.txt", /one/);
  const first = read(cwd, "a.txt");
  save("l/a.md", exam("two"));
  await until(/built/, "a.txt", /two/);
  assert.equal(read(cwd, "a.txt"), first.replace("one", "two"));
  await interrupt();
});
