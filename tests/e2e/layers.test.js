// The shape of the code, read from the includes and from the symbols of each object file.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { build, filesIn, json, needs, read, root, spawn, succeeded } from "./support.js";

needs("nm");

const LAYERS = [
  "base",
  "games",
  "engine",
  "notation",
  "import",
  "doc",
  "wording",
  "narrate",
  "slides",
  "render",
  "exercise",
  "command",
  "tutor",
  "browser",
  "disk",
  "lesson",
  "marienbad",
  "cli",
  "build",
];
const sources = filesIn(path.join(root, "src")).filter((name) => /\.[ch]$/.test(name));
const objects = filesIn(build, "CMakeFiles");
const moduleOf = (name) => name.slice(0, -2);
const layerOf = (module) => LAYERS.indexOf(module.split("/")[0]);

// Of each source, from one run of nm.
function symbols(names, option) {
  const objectOf = (source) => objects.find((name) => name.endsWith(`.dir/src/${source}.o`));
  const listed = succeeded(spawn("nm", ["-g", option, ...names.map(objectOf)], { cwd: build }));
  const [, ...parts] = listed.split(/^CMakeFiles.*:$/m);
  return names.map((name, index) => [moduleOf(name), parts[index].match(/\w+$/gm) ?? []]);
}

// browser/ and build/ are no part of the program, so only their includes are seen.
const compiled = sources.filter((name) => name.endsWith(".c") && !/^(browser|build)\//.test(name));
const used = new Map(symbols(compiled, "--undefined-only"));
const definer = new Map(
  symbols(compiled, "--defined-only").flatMap(([module, names]) =>
    names.map((name) => [name, module]),
  ),
);

// A module is a .c file with its header. It depends on what it includes and on what it calls.
const dependencies = new Map(sources.map((name) => [moduleOf(name), new Set()]));
for (const name of sources) {
  const module = moduleOf(name);
  const included = [...read(root, "src", name).matchAll(/#include "(.*)"/g)].map(([, header]) =>
    moduleOf(header),
  );
  const called = (used.get(module) ?? []).map((symbol) => definer.get(symbol));
  for (const other of [...included, ...called])
    if (other && other !== module) dependencies.get(module).add(other);
}

const usersOf = (pattern) =>
  [...used]
    .filter(([, names]) => names.some((name) => pattern.test(name)))
    .map(([module]) => module);

test("a folder depends only on the folders before it", () => {
  assert.ok(dependencies.get("cli/main").has("command/command"));
  for (const [module, others] of dependencies)
    for (const other of others)
      assert.ok(
        layerOf(other) >= 0 && layerOf(other) <= layerOf(module),
        `${module} uses ${other}`,
      );
});

test("no modules depend on each other in a circle", () => {
  const sound = new Set();
  const visit = (module, trail) => {
    assert.ok(!trail.includes(module), [...trail, module].join(" → "));
    if (sound.has(module)) return;
    for (const other of dependencies.get(module)) visit(other, [...trail, module]);
    sound.add(module);
  };
  for (const module of dependencies.keys()) visit(module, []);
});

test("only the program prints, and only exhausted memory exits", () => {
  const noisy = usersOf(/^_*(stdout|stderr|v?printf|puts|putchar|perror|exit|Exit|abort)(_chk)?$/);
  assert.deepEqual(
    noisy.filter((module) => !module.startsWith("cli/")),
    ["base/arena"],
  );
});

// What compilers and sanitizers add, then the C library, cJSON, libxml2's writer and utf8proc.
const ALLOWED = new RegExp(
  `^(${`_GLOBAL_OFFSET_TABLE_ __(asan|ubsan|sanitizer|stack_chk|popcount|start_asan|stop_asan)\\w*
  embedded_files clock_gettime stpcpy __assert_fail __errno_location __tls_get_addr __ctype_\\w+
  (__)?(mem|str)[a-z]+(_chk)? (__)?v?snprintf(_chk)? bcmp qsort bsearch abs floor ceil fabs fmin fmax sqrt malloc calloc realloc free
  cJSON_\\w+ xml(TextWriter|OutputBuffer|NewTextWriter|Free|InitParser|Encode)\\w* utf8proc_\\w+`
    .split(/\s+/)
    .join("|")})$`,
);

test("up to the tutor, nothing is called but what is known to touch no file and no process", () => {
  const foreign = [...used].flatMap(([module, names]) =>
    names.filter((name) => !definer.has(name) && !ALLOWED.test(name)).map((name) => [module, name]),
  );
  assert.ok(foreign.some(([module]) => module === "disk/input"));
  assert.deepEqual(
    foreign
      .filter(([module]) => layerOf(module) <= layerOf("tutor"))
      .map((use) => use.join(" "))
      .sort(),
    ["base/arena exit", "base/arena fwrite", "base/arena stderr"], // when memory is exhausted
  );
});

test("the lesson parser knows no format, and no verb knows a game", () => {
  const code = (name) => read(root, "src", name).replace(/"(\\.|[^"\\\n])*"|\/\/.*/g, "");
  const naming = (pattern) => sources.filter((name) => pattern.test(code(name)));
  assert.deepEqual(
    naming(/\bFORMAT_/).filter((name) => /^lesson\/(markdown|math)\//.test(name)),
    [],
  );
  const names = json("games")
    .games.map(({ name }) => name.replace(/[= ].*/, "").replace("-", "_"))
    .filter((name) => !["nim", "take", "moves", "edges", "coins", "grundy"].includes(name)); // our words too
  assert.ok(names.includes("mock_turtles"));
  const isOwn = (name) => /^(narrate\/)?games\//.test(name);
  assert.deepEqual(
    naming(new RegExp(`(?<![a-z])(${names.join("|")})(?![a-z])`)).filter((name) => !isOwn(name)),
    [],
  );
  const compares = new RegExp(
    `(same|starts_with|strcmp|strstr)\\([^;]*"(${names.join("|")}|take=|boards\\.)`,
  );
  assert.deepEqual(
    sources.filter((name) => compares.test(read(root, "src", name))),
    [],
  );
  assert.deepEqual(naming(/[=!]= &\w+_(rules|look)\b|each_move [=!]=/), []);
});

test("the narrator and the renderers solve nothing", () => {
  const solvers =
    /^(games\/(solve|sizes|search|store|shelf|pattern)|engine\/(record|charting|survey|explain))$/;
  assert.ok([...dependencies.keys()].filter((module) => solvers.test(module)).length >= 10);
  for (const [module, names] of used)
    if (/^(narrate|slides|render)\//.test(module))
      assert.deepEqual(
        names.filter((name) => solvers.test(definer.get(name) ?? "")),
        [],
        module,
      );
});
