// The engine for the browser: it is the program's own, and what it tells a student is true.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { after, movesOf, valueOf, wins } from "./game-search.js";
import { engineOf, textOf } from "./module.js";
import {
  attempt,
  filesIn,
  folder,
  KINDS,
  needs,
  read,
  refused,
  root,
  run,
  upTo,
} from "./support.js";

needs("wasm-ld");

const numbers = (text) => text.match(/\d+/g).map(Number);

test("every kind of command gives the same bytes in the module and in the program", async () => {
  const largest = [
    "take=1,3,4 9007199254740991",
    "octal=0.137 10000",
    "graph 30 30",
    "tree 1 --add 3",
  ];
  const kinds = [
    ...KINDS,
    ...largest,
    upTo(1000)
      .map((heap) => 2 ** 53 - heap)
      .join(" "),
  ];
  for (const lang of ["cs", "en"]) {
    const ask = engineOf(`explore -l ${lang}`);
    for (const args of kinds.filter(
      (kind) => !/^(play|exercises|explain --from|explore|practice|games)/.test(kind),
    )) {
      const [text, ...options] = args.split(" --");
      const native = attempt(`${args} -l ${lang} -f html --fragment`).stdout;
      const { result } = await ask(
        { text },
        {
          command: [
            text.split(" ")[0].replace(/^(?!tree|values).*/, "explore"),
            ...options
              .filter((option) => !option.startsWith("detail"))
              .map((option) => `--${option.replace(" ", "=")}`),
          ],
          detail: /--detail (\w+)/.exec(args)?.[1] ?? "normal",
          prefix: /id="(nim-\w{6}-)/.exec(native)?.[1] ?? "",
        },
      );
      assert.equal(`<div class="nim" lang="${lang}">\n${result}</div>\n`, native, args);
    }
  }
});

test("the page reads what the program reads, and refuses with the same cause", async () => {
  const words =
    `1 5 7 12 0 0b11 x X ? ( ) , ⊕ xor = + -> → to first P druhý nim Kayles take=1-3 take= nimble
    turtles THT é ß İ ǆ 日本 😀 \u0301 ₂ − 1\u00a0234 --misere`.split(/[ \n]+/);
  const verbs = ["explain", "Check", "find", "GRAPH", "game", "values"];
  let seed = 19;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const frames = [
    "_",
    "_ _",
    "_ 3 _",
    "(5, 9, _)",
    "38 _ x = 25",
    "_ 3 2 _",
    "3 2 _ 1 2",
    "_ _ _ _",
  ];
  const ask = engineOf("explore -l en");
  let explained = 0;
  for (let round = 0; round < 900; round++) {
    const text = `${pick(verbs)} ${pick(frames).replace(/_/g, () => pick(words))}`;
    // A page completes a game's name, and reads a parameter after a space.
    if (/take= |take=$|^\w+ (nim|Kayles|take=1-3|nimble|turtles|--misere)$/.test(text)) continue;
    const native = attempt([...text.split(" "), "-l", "en", "-f", "html", "--fragment"]);
    const prefix = /id="(nim-\w{6}-)/.exec(native.stdout)?.[1] ?? "";
    const { result, status } = await ask({ text }, { prefix });
    explained += Boolean(result);
    assert.equal(result && `<div class="nim" lang="en">\n${result}</div>\n`, native.stdout, text);
    const plain = (message) => message.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ");
    assert.ok(plain(native.stderr).includes(plain(textOf(status)).replace(/\.$/, "")), text);
  }
  assert.ok(explained > 40);
  for (const text of ["38 ⊕ x = 25", "(5, 9, x)", "Graph 2 2", "marienbad Check '1 2 first'"])
    assert.ok((await ask({ text })).result, text);
  assert.match(textOf((await ask({ text: "1 2 frist" })).status), /did you mean ‘first’\?$/);
});

test("practice with a seed starts with the tasks of the program's sheet", async () => {
  for (const options of [
    "--ask moves,sum,count,find",
    "--misere --max 4000000000000",
    "take=1,3,4",
  ]) {
    const sheet = JSON.parse(run(`exercises ${options} --seed s -f json`)).variants[0].exercises;
    const ask = engineOf(`practice ${options} --seed s -l en`);
    for (const [index, { heaps }] of sheet.entries()) {
      const { task } = await ask({ action: index ? "next" : "open", chance: "5" });
      assert.deepEqual(
        numbers(/\(\d.*?\)/.exec(textOf(task))[0].replace(/(\d),(?=\d)/g, "$1")),
        heaps,
      );
    }
  }
});

test("a text is taken for what it looks like, and a lecturer's wording applies", async () => {
  const templates = folder({ "wording/en.json": '{"claim.fails": "</script><b>No!"}' });
  const ask = engineOf(`explore -l en --templates ${templates}`);
  const told = async (text) => textOf((await ask({ text })).result);
  assert.match(await told("3 3 2 → 2 3 2"), /<\/script><b>No!/);
  assert.match(await told("5 9 x"), /x = 12/);
  assert.match(await told("take=1-3 8 P"), /claim is true/);
  assert.match(await told("(1, 5, 7)"), /^Position \(1, 5, 7\)/);
});

const MISTAKES =
  `1 q2|1.5|1 -2|1,,2|1E+5|${"1 ".repeat(1001)}|12\u00a0345|2^3|1/2|1,5 7|1-5 7|1 05|0b12
9007199254740992|1 2)|(1 2|(1 2) 3|1 + 2 = 3|0b1 xor 0b10 = 10|1 xor 2 = 3 4|check 1 2|1 2 first x1|3 to 2 to 1
game 3 to 4|turtles THX|turtles ${"T".repeat(10001)}|turtles ${"H".repeat(31)}|nim 1 + turtles|kayles ${"1 ".repeat(31)}
kayles 10001|!take=1 999999 + nim 1|kayles 3 + dawson 4 to 1
game take=1-3 9 to 1|find kayles 3 x|find 1 2|find x|take=0 3|take=10001 3|take=3-1 3|take=1-1001 3|octal=7 3|octal=0.8 3
octal=0.0 3|octal=0.77777777777 3|octal=4 3|kaylez 3|values schody|grahp 2|game ${"1 ".repeat(31)}|check|explain 1 2 to 1 1|notes.md|hello|tree kayles 3
theory|game take=1 9999|graph 200 200|game ${upTo(10001).reverse().join(" to ")}
!theory grundy|values nimble|values kayles 3|!5 9 x|play 1 2|1 2 fist|tree 9007199254740991|tree 1 --add 99
1 --from a|1 --zzz|1 --mis|1 --misere=1|tree 1 --add|tree 1 --add q|1 --detail q|1 - 2|'1 2`.split(
    /[|\n]/,
  );

MISTAKES.push(
  ...[
    "wythoff 1",
    "moore=0 1",
    "fibonacci 1 2 3",
    "moore=3 999 999 999",
    `ruler ${"T".repeat(61)}`,
  ],
  ...["chomp 1 2", "chomp 0", "theory ruler kayles 1", "!theory ruler", "moves=1"],
  ...[
    "n -> 2*n",
    "n -> n + 1",
    "n -> 1 - n",
    "N -> n - 1",
    "n -> k if k < n",
    "n -> n + k",
    "n -> n - 2*(k mod 3)",
    "n -> 0 if 1 / (n - 1) != 0",
    "n -> n^(1/2)",
    "n -> n 2",
    "n ->",
    "n -> n if n",
    "n -> (n < 1)",
    `n -> ${"(".repeat(50)}`,
    `n -> ${"9".repeat(20)}`,
    "n -> size",
    "n -> a+b+c+d+e",
    "n -> root(n)",
    "n -> 1 | 1, 1",
    "n -> 2n",
    "n, n -> 1, 1",
    "a,b,c,d,e,f,g -> 1",
    "a, b -> 1",
    "n -> 1, 1",
    "n -> 1 | 1 | 1",
    "n -> n - 1;".repeat(300),
  ].map((rule) => `moves={${rule}} 1`),
  ...["edges={A -> P} A", `edges={${upTo(101)}} 1`, "edges={A} B", "edges={A} A + edges={A}"],
  "edges={A -> B, C, D -> E} A",
  "games 3",
  "Moves=1 3",
  "moves={n -> n - 1, n -> n - 2} 3",
  "{n -> n - 1} 3",
  "coins={n -> j, k} HH",
  "coins={n -> 1 if n^(1/2) > 1} HH",
  "coins={n -> k mod 2} HH",
  "ruler times nim H",
  "ruler times ruler H/HH",
  `ruler times ruler ${"H".repeat(13)}`,
  `coins={n -> a | b | c} times coins={n -> a | b | c} ${Array(12).fill("H".repeat(12)).join("/")}`,
);

test("each mistake that a student can type is told in the page's language", async () => {
  const wording = JSON.parse(read(root, "templates/wording/cs.json"));
  const keys = Object.keys(wording).filter(
    (key) => /^error\.(rule\.)?\w+(\.page)?$/.test(key) && !(`${key}.page` in wording),
  );
  const marked = Object.fromEntries(keys.map((key) => [key, `‹${key}›${wording[key]}`]));
  const ask = engineOf(
    `explore --templates ${folder({ "wording/cs.json": JSON.stringify(marked) })}`,
  );
  const told = new Map();
  for (const mistake of MISTAKES) {
    const { status, result } = await ask(
      { text: mistake.replace(/^!/, "") },
      { misere: mistake[0] === "!" },
    );
    const [, key, sentence] =
      /^‹(.*?)›([^{}]*)$/.exec(textOf(status).replace(/=\{.*?\}/g, "=rule")) ?? [];
    assert.ok(key && !result, `${mistake.slice(0, 40)}: ${textOf(status)}`);
    told.set(key, sentence);
  }
  assert.deepEqual(
    keys.filter((key) => !told.has(key)),
    [],
  );
  assert.equal(told.get("error.not_number"), "„q2“ není číslo. Pište celá čísla, například 1 5 7.");
  assert.equal(told.get("error.backwards"), "Rozsah je zapsán pozpátku. Pište take=1-3.");
  assert.match(told.get("error.no_game"), /„kaylez“.* kayles\?/);
  assert.match(told.get("error.illegal_take"), /č\. 1 .* take=1-3 nelze odebrat 8, .* velikost 9/);
});

const winningMoves = (sum, rule) =>
  movesOf(sum).filter(({ heap, leaves }) => !wins(moved(sum, heap, leaves), rule));
const moved = (sum, heap, leaves) => after(sum, heap, [leaves[0] ?? 0]);
const written = (sum) => sum.map(([, size]) => size).join(" ");

// Every answer that a student might give, and whether a search says that it is right.
function answersTo(task, game, rule) {
  const sum = numbers(task.match(/\(\d.*?\)/g).at(-1)).map((size) => [game, size]);
  const tried = (isRight) =>
    [0, ...upTo(16)].map((number) => [
      { action: "answer", text: [10, 11].includes(number) ? `${number}₁₀` : `${number}` },
      isRight(number),
    ]);
  if (/How many/.test(task)) return tried((count) => count === winningMoves(sum, rule).length);
  if (/x\)/.test(task)) return tried((size) => !wins([...sum, [game, size]], rule));
  if (/nim-sum/.test(task)) return tried((value) => value === valueOf(sum));
  return [
    [{ action: "none" }, !wins(sum, rule)],
    ...movesOf(sum)
      .map(({ heap, leaves }) => moved(sum, heap, leaves))
      .map((reached) => [{ action: "answer", text: written(reached) }, !wins(reached, rule)]),
  ];
}

for (const [game, options] of [
  ["nim", "--ask moves,sum,count,find,mistake --max 7"],
  ["nim", "--ask moves,sum,count,find,mistake --max 7 --misere"],
  ["take=1,3,4", "--ask moves,sum,count,mistake --heaps 2-3 --max 12"],
  ["take=1-3", "--ask moves,count,mistake --misere"],
])
  test(`every right answer is accepted, and no other: ${game} ${options}`, async () => {
    const rule = options.includes("--misere") ? "misere" : "normal";
    const ask = engineOf(`practice ${game} ${options} -l en`);
    const seen = new Set();
    for (const number of upTo(20)) {
      const task = textOf((await ask({ action: number > 1 ? "next" : "open", chance: "7" })).task);
      seen.add(task.replace(/^\D*\d+/, ""));
      const answers = answersTo(task, game, rule);
      assert.ok(
        answers.some(([, isRight]) => isRight),
        task,
      );
      for (const [fields, isRight] of answers) {
        const { grade, status } = await ask(fields);
        assert.equal(grade, isRight ? "right" : "wrong", `${task} ${fields.text}`);
        assert.match(
          textOf(status),
          isRight ? /^Right\. \w[^{}]+$/ : /^That is not right\. \w[^{}]+$/,
        );
      }
      let hints = "";
      for (let i = 0; i < 3; i++) hints = textOf((await ask({ action: "hint" })).status);
      assert.match(hints, /Hint (\d) of \1\. [^{}]+$/);
      assert.match((await ask({ action: "solution" })).solution, /<h2/);
    }
    assert.ok(seen.size > 12);
  });

test("a wrong answer gets its slip and the punishing reply, and progress counts honestly", async () => {
  const ask = engineOf("practice --seed 1 --mix trap --heaps 3 --max 5 --count 1 -l en");
  const heaps = numbers(/\(.*?\)/.exec(textOf((await ask({ action: "open" })).task))[0]);
  const sum = heaps.map((size) => ["nim", size]);
  const answer = (text) => ask({ action: "answer", text });
  const wrong = await answer(
    heaps.map((size) => (size === Math.max(...heaps) ? size - 1 : size)).join(" "),
  );
  assert.match(textOf(wrong.status), /that move loses.* opponent .*takes.*largest heap/is);
  assert.equal((await answer("1 two")).grade, "unread");
  const [{ heap, leaves }] = winningMoves(sum, "normal");
  await answer(written(moved(sum, heap, leaves)));
  const again = await answer(written(moved(sum, heap, leaves)));
  assert.deepEqual(numbers(textOf(again.progress)), [1, 0]);
  assert.deepEqual(numbers(textOf((await ask({ action: "reset", chance: "1" })).progress)), [0, 0]);
  assert.match(
    (await ask({ action: "open", state: "torn <state>", chance: "1" })).task,
    /Exercise.1\./,
  );
});

test("in a take game the hints win, and the opponent punishes a mistake", async () => {
  for (const [game, heaps, rule] of [
    ["take=1,3,4", "12", "normal"],
    ["take=1-3", "22", "misere"],
    ["take=2,5", "9 7 40", "normal"],
  ]) {
    const ask = engineOf(`play ${game} ${heaps} -l en${rule === "misere" ? " --misere" : ""}`);
    const sumIn = (reply) =>
      [...reply.heaps.matchAll(/<b>(\d+)/g)].map(([, size]) => [game, Number(size)]);
    const play = ({ heap, take }) => ask({ action: "move", heap: `${heap}`, text: `${take}` });
    let reply = await ask({ action: "start" });
    const start = sumIn(reply);
    assert.ok(wins(start, rule));
    assert.equal((await play({ heap: 1, take: 6 })).heaps, undefined);

    reply = await play(
      movesOf(start).find(({ heap, leaves }) => wins(moved(start, heap, leaves), rule)),
    );
    assert.equal(wins(sumIn(reply), rule), false);
    assert.match(textOf((await ask({ action: "why" })).review), /that move loses/);
    reply = await ask({ action: "undo" });
    assert.deepEqual(sumIn(reply), start);

    while (movesOf(sumIn(reply)).length) {
      await ask({ action: "hint" });
      const hint = textOf((await ask({ action: "hint" })).status);
      const heap = Math.max(
        1,
        ["", "first", "second", "third"].findLastIndex((name) => hint.includes(name)),
      );
      const size = sumIn(reply)[heap - 1][1];
      reply = await play({ heap, take: /\d+/.exec(hint)?.[0] ?? size });
    }
    assert.match(textOf(reply.status), /You win/);
  }
});

test("only the pages that need the module carry it, and a site holds it once", () => {
  for (const args of ["explore", "practice", "play take=1-3 9"])
    assert.ok(Buffer.byteLength(run(`${args} -f html`)) < 1e6, args);
  for (const args of ["play 3 5", "take=1-3 9", "exercises --seed 1"])
    assert.doesNotMatch(run(`${args} -f html`), /nimModule/);
  const block = (lines) => `\`\`\`marienbad\n${lines}\n\`\`\`\n`;
  const cwd = folder({
    "c/a.md": block("explore\npractice"),
    "c/b.md": block("play take=1-3 9"),
    "c/c.md": block("play 3"),
  });
  run("build c -o site", { cwd });
  const holding = (pattern) =>
    filesIn(cwd, "site")
      .filter((name) => pattern.test(read(cwd, name)))
      .map((name) => path.basename(name));
  assert.deepEqual(holding(/nimModule = /), ["engine-module.js"]);
  assert.deepEqual(holding(/src="[^"]*engine-module/), ["a.html", "b.html"]);
});

test("other formats show static content, and bad options are refused when the page is built", () => {
  assert.match(run("explore kayles 1 11 -l en"), /^Explore any position\n=+\n\nKayles/);
  assert.match(run("practice --count 2 -l en"), /Exercise.2\./);
  assert.equal(run("practice"), run("practice"));
  refused("explore 1 two", /'two' is not a number/);
  refused("explore play 1 2", /'play' cannot be explored/);
  refused("practice 3 4 5", /chooses its own positions/);
  refused("practice --heaps 1 --max 2", /only 2 different positions/);
});
