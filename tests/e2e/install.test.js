import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  build,
  filesIn,
  folder,
  needs,
  read,
  root,
  run,
  sample,
  spawn,
  succeeded,
} from "./support.js";

needs("cmake", "cpack", "dpkg-deb", "file", "pkg-config", "nm", "man");

const prefix = folder();
succeeded(spawn("cmake", ["--install", build, "--prefix", prefix]));
const installed = (name) =>
  path.join(
    prefix,
    filesIn(prefix).find((file) => file.endsWith(`/${name}`)),
  );

test("the installed program works alone, with its schema, man page and completion", () => {
  assert.equal(
    succeeded(spawn(path.join(prefix, "bin/marienbad"), ["--version"])),
    run("--version"),
  );
  assert.deepEqual(filesIn(prefix, "include"), ["include/marienbad.h"]);
  assert.equal(read(installed("schema.json")), read(root, "templates/schema.json"));
  const man = spawn("man", ["--warnings", "-l", installed("marienbad.1")]);
  assert.deepEqual([man.stderr, /EXIT STATUS/.test(man.stdout)], ["", true]);
  const complete = (...words) =>
    succeeded(
      spawn("bash", [
        "-c",
        '. "$0"; COMP_WORDS=(marienbad "$@"); COMP_CWORD=$#; _marienbad; echo "${COMPREPLY[@]}"',
        installed("completions/marienbad"),
        ...words,
      ]),
    ).trim();
  assert.deepEqual(
    [complete("ex"), complete("theory", "le"), complete("1", "-f", "m"), complete("tree", "--a")],
    ["explain exercises explore", "lemma", "markdown moodle", "--add"],
  );
});

test("the sample programs build against the library through pkg-config", () => {
  const cwd = folder();
  const env = {
    ...process.env,
    PKG_CONFIG_PATH: path.dirname(installed("marienbad.pc")),
    LD_LIBRARY_PATH: path.dirname(installed("libmarienbad.so")),
  };
  const script = 'cc -Wall -Werror "$0" $(pkg-config --cflags --libs marienbad) -o a && ./a';
  const output = (name) => succeeded(spawn("sh", ["-c", script, sample(name)], { cwd, env }));
  assert.match(output("embed.c"), /^heap 3: 7 -> 4\n\[binary_expansion\] /);
  assert.equal(output("run.c"), run("check 3 3 2 to 1 3 2 -f json"));
});

test("the library exports what its header declares, and nothing else", () => {
  const exported = succeeded(
    spawn("nm", ["-D", "--defined-only", installed("libmarienbad.so")]),
  ).match(/\w+$/gm);
  assert.deepEqual(
    exported.sort(),
    read(root, "src/marienbad.h")
      .match(/marienbad_\w+(?=\()/g)
      .sort(),
  );
});

test("the Debian package names its dependencies and holds a working program", () => {
  const cwd = folder();
  succeeded(spawn("cpack", ["--config", path.join(build, "CPackConfig.cmake"), "-B", cwd]));
  const deb = fs.readdirSync(cwd).find((name) => name.endsWith(".deb"));
  assert.match(
    succeeded(spawn("dpkg-deb", ["-f", deb, "Depends"], { cwd })),
    /libcjson.*libcmark-gfm.*libminizip.*libxml2.*libyaml/,
  );
  succeeded(spawn("dpkg-deb", ["-x", deb, "unpacked"], { cwd }));
  assert.equal(
    succeeded(spawn(path.join(cwd, "unpacked/usr/bin/marienbad"), ["1 5 7", "-f", "html"])),
    run("1 5 7 -f html"),
  );
  assert.match(
    succeeded(spawn(path.join(cwd, "unpacked/usr/bin/marienbad"), ["explore", "-f", "html"])),
    /nimModule = "H4sI/,
  );
});
