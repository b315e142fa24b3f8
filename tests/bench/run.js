// Measures marienbad against pandoc, Hugo, Quarto and Node, and against itself on ten times the input.
// Usage: node tests/bench/run.js, after tests/run. Also needs GNU time.
// Prints Markdown tables.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

process.env.MARIENBAD_BUILD ??= fileURLToPath(new URL("../../.build/test", import.meta.url));
process.env.PATH = `${fileURLToPath(new URL("../../.build/generators/only", import.meta.url))}:${process.env.PATH}`;
const { filesIn, folder, needs, program, root, run, sample, spawn, succeeded, upTo } =
  await import("../e2e/support.js");
needs("pandoc", "hugo", "quarto", "pdflatex", "/usr/bin/time");

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// Whole processes, taking turns so that both sides meet the same machine. Each writes a new output.
function race(cwd, commands, rounds, batch = 1) {
  const times = commands.map(() => []);
  const cpuTimes = commands.map(() => []);
  const clear = () => fs.rmSync(path.join(cwd, "out"), { recursive: true, force: true });
  for (let round = 0; round <= rounds; round++) {
    commands.forEach((command, index) => {
      clear();
      // The shell times the batch, which keeps Node's own cost of starting a process out of it.
      const script = `TIMEFORMAT='%R %U %S'; exec 3>&2 2>&1; time for _ in {1..${batch}}; do "$@" >/dev/null 2>&3 || exit; done`;
      const [real, user, system] = succeeded(
        spawn("bash", ["-c", script, "-", ...command], {
          cwd,
          env: { ...process.env, LC_ALL: "C.UTF-8" },
        }),
      )
        .split(" ")
        .map((seconds) => (Number(seconds) * 1000) / batch);
      if (!round) return; // it warmed the caches
      times[index].push(real);
      cpuTimes[index].push(user + system);
    });
  }
  return commands.map((command, index) => {
    clear();
    const megabytes =
      Number(
        spawn("/usr/bin/time", ["-f", "%M", ...command], { cwd })
          .stderr.trim()
          .split("\n")
          .at(-1),
      ) / 1024;
    const written = fs.existsSync(path.join(cwd, "out")) ? filesIn(cwd, "out") : [];
    return {
      time: median(times[index]),
      cpu: median(cpuTimes[index]),
      megabytes,
      bytes: written.reduce((sum, name) => sum + fs.statSync(path.join(cwd, name)).size, 0),
    };
  });
}

const milliseconds = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const shown = ({ time, megabytes }) => `${milliseconds(time)}, ${megabytes.toFixed(0)} MB`;

// CPU time tells more than the clock on a busy machine, but hides the gain of threads.
function versus(job, words, rivals, rounds, batch) {
  const commands = { marienbad: [program, ...words], ...rivals };
  const results = race(cwd, Object.values(commands), rounds, batch);
  Object.keys(commands).forEach((name, index) => {
    const [ours, theirs] = [results[0], results[index]];
    const ratio = (kind) =>
      `${milliseconds(theirs[kind])}${index ? ` (× ${(theirs[kind] / ours[kind]).toFixed(2)})` : ""}`;
    console.log(
      `| ${index ? "" : job} | ${name} | ${ratio("time")} | ${ratio("cpu")} | ${theirs.megabytes.toFixed(0)} MB |`,
    );
  });
}
const growth = (job, [small, large]) =>
  console.log(
    `| ${job} | ${shown(small)} | ${shown(large)} | time × ${(large.time / small.time).toFixed(1)}, output × ${(large.bytes / small.bytes).toFixed(1)} |`,
  );

const position = (n) => `${1 + (n % 7)} ${1 + ((n * 5) % 11)} ${1 + ((n * 3) % 13)}`;
const lessons = (name, count) =>
  Object.fromEntries(
    upTo(count).map((n) => [
      `${name}/${n}.md`,
      `---\ntitle: Lekce ${n}\n---\n\nKrátký *úvod* k příkladu.\n\n\`\`\`marienbad\nexplain ${position(n)}\n\`\`\`\n`,
    ]),
  );
const positions = (count) => upTo(count).map(position).join("\n");
const heaps = (count) => upTo(count).map((n) => String((n * 2654435761) % 2 ** 30));

const cwd = folder({
  ...lessons("small", 100),
  ...lessons("course", 1000),
  "small.txt": positions(1000),
  "large.txt": positions(10000),
  "four.txt": upTo(10000)
    .map((n) => `${position(n)} ${1 + ((n * 7) % 15)}`)
    .join("\n"),
  "config.toml": 'disableKinds = ["taxonomy", "term", "RSS", "sitemap"]\n',
  "layouts/_default/single.html": "<!DOCTYPE html><title>{{ .Title }}</title>{{ .Content }}",
  "layouts/_default/list.html":
    '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
});
run("1 5 7 -o one.md", { cwd });
run("build course -f markdown -o content", { cwd });
run("build course -o built", { cwd });
const site = (name) => [program, "build", name, "-o", "out"];

console.log("| Job | Program | Time | CPU time | Memory |\n|---|---|---|---|---|");
versus("(1, 5, 7) as HTML", ["1 5 7", "-f", "html"], { pandoc: ["pandoc", "one.md"] }, 9, 20);
versus(
  "A site of 1,000 lessons",
  ["build", "course", "-o", "out"],
  {
    Hugo: ["hugo", "--quiet", "-d", "out"],
    "`cp -r` of the site": ["cp", "-r", "built", "out"],
  },
  7,
);
const lecture = sample("course/1-prednaska.md");
run(["build", lecture, "-o", "lecture.md"], { cwd });
versus(
  "The sample lecture as a PDF",
  ["build", lecture, "-o", "out/a.pdf"],
  { "Quarto with Typst": ["quarto", "render", "lecture.md", "-t", "typst"] },
  5,
);
versus(
  "The value of Chomp on 10 by 10",
  ["chomp", ...Array(10).fill("10"), "-f", "json"],
  { "A memoised search in Node": ["node", path.join(root, "tests/bench/chomp.js")] },
  3,
);

fs.cpSync(sample("course"), path.join(cwd, "sample"), { recursive: true });
const withPdfs = (output) => [program, "build", "sample", "--with", "pdf", "-o", output];
const afterEdit = ["sh", "-c", 'printf "\\nDodatek.\\n" >>sample/1-prednaska.md && exec "$@"', "-"];
const builds = race(
  cwd,
  [withPdfs("out"), [...afterEdit, ...withPdfs("kept")], withPdfs("kept")],
  3,
);
console.log("\n| The sample course with its PDFs | Time |\n|---|---|");
["A whole build", "A rebuild after an edit of the lecture", "A rebuild after none"].forEach(
  (job, index) => {
    const factor = index ? ` (× ${(builds[0].time / builds[index].time).toFixed(1)})` : "";
    console.log(`| ${job} | ${milliseconds(builds[index].time)}${factor} |`);
  },
);

console.log("\n| Ten times the input | Small | Large | Growth |\n|---|---|---|---|");
growth("100 and 1,000 lessons", race(cwd, [site("small"), site("course")], 7));
growth(
  "1,000 and 10,000 positions",
  race(
    cwd,
    ["small.txt", "large.txt"].map((name) => [program, "--from", name, "-o", "out/a.html"]),
    9,
  ),
);
growth(
  "100 and 1,000 heaps, in full detail",
  race(
    cwd,
    [100, 1000].map((count) => [program, ...heaps(count), "--detail", "full", "-o", "out/a.html"]),
    9,
  ),
);

console.log("\n| 10,000 positions of four heaps | Time and memory | Output |\n|---|---|---|");
for (const type of ["txt", "html", "md", "json", "tex"]) {
  const [result] = race(cwd, [[program, "--from", "four.txt", "-o", `out/a.${type}`]], 1);
  console.log(`| ${type} | ${shown(result)} | ${(result.bytes / 2 ** 20).toFixed(0)} MB |`);
}

console.log("\n| Another game, as HTML and as JSON | Time and memory |\n|---|---|");
const thirty = (part) => upTo(30).map(part).join(" + ");
for (const [job, game] of [
  ["Nim (1, 5, 7), for comparison", "1 5 7"],
  ["`take=1,3,4 100`", "take=1,3,4 100"],
  ["`kayles 1 11`", "kayles 1 11"],
  ["`wythoff 7 9`", "wythoff 7 9"],
  ["`chomp 8 5 1`", "chomp 8 5 1"],
  ["Subtract 1 or halve, from 100", "moves={n->n-1;n->n/2} 100"],
  ["`6 times 21`", "6 times 21"],
  ["Hackenbush with 8 edges", "hackenbush={0-a-b-c-a,c-d,b-e,0-f,f-g}"],
  ["`mock-turtles times ruler THT/TTH`", "mock-turtles times ruler THT/TTH"],
  ["A claim about `take=1,3,4`", "check take=1,3,4 P(n) iff n mod 7 = 0 or n mod 7 = 2"],
  ["A claim about three heaps of Nim", "check nim P(a,b,c) iff a xor b xor c = 0"],
  [
    "A claim about a rule of two numbers",
    "check moves={a,b->k,a-k if 0<k<a; a,b->k,b-k if 0<k<b} P(a,b) iff a*b mod 2 = 1 if a*b > 0",
  ],
  ["30 heaps of about 10,000 in Grundy's game", thirty((n) => `grundy ${9970 + n}`)],
  ["The same in Kayles", thirty((n) => `kayles ${9970 + n}`)],
  ["The same in 30 octal games with no period", thirty((n) => `octal=0.6${n.toString(8)}7 10000`)],
  ["A graph of 9,870 positions", "graph 139 139"],
]) {
  const words = game.split(" ");
  const results = race(
    cwd,
    ["html", "json"].map((format) => [program, ...words, "-f", format]),
    3,
    3,
  );
  console.log(`| ${job} | ${results.map(shown).join("; ")} |`);
}
