// Proofreads the catalogs, and the prose that tests/unit/prose.c generates from them.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import {
  attempt,
  build,
  filesIn,
  EXAMPLES,
  folder,
  json,
  needs,
  read,
  root,
  sample,
  spawn,
  succeeded,
} from "./support.js";

needs("hunspell");

const catalog = (lang) => JSON.parse(read(root, `templates/wording/${lang}.json`));
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const prose = Object.fromEntries(
  ["cs", "en"].map((lang) => [lang, succeeded(spawn(path.join(build, "tests/prose"), [lang]))]),
);
const none = (text, pattern) =>
  assert.deepEqual(
    [...new Set(text.match(new RegExp(`.{0,20}(?:${pattern.source}).{0,20}`, "giu")))].slice(0, 5),
    [],
  );

const keys = Object.keys(catalog("cs"));
const code = [...filesIn(root, "src"), ...filesIn(root, "templates")]
  .filter((name) => /\.(c|js)$/.test(name))
  .map((name) => read(root, name))
  .join("\n");

test("both languages have the same keys, and the code names no other", () => {
  assert.deepEqual(Object.keys(catalog("en")), keys);
  const naming =
    /\b(?:(?:SAY|subheading)\(n,|REFUSE\w*\([^;"]+,|(?:TELL|ASIDE|TELL_ONCE|tell_once)\(n, [^,"]+,|word\([^,"]+,)\s+"([^"]+)"/g;
  const named = [...code.matchAll(naming)].map(([, key]) => key);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((key) => !keys.includes(key)),
    [],
  );
});

// Many keys are put together at run time. So each sentence gets its key in front, and we look
// which of them come out.
function keysShown() {
  const marked = (key, message) =>
    typeof message === "string"
      ? `‹${key}›${message}`
      : Object.fromEntries(
          Object.entries(message).map(([when, form]) => [when, marked(key, form)]),
        );
  const sentences = Object.entries(catalog("en")).filter(([key]) => !key.startsWith("language."));
  const templates = folder({
    "wording/en.json": JSON.stringify(
      Object.fromEntries(sentences.map(([key, message]) => [key, marked(key, message)])),
    ),
    "exam.md": `~~~marienbad\n${[
      "--count 6 --ask moves,sum,count,find,mistake,values",
      "--count 1 --misere --mix endgame",
      ...["wythoff 7 9", "wythoff 3 5", "fibonacci 20", "fibonacci 21", "moore=2 1 2 3"],
      ...["ruler THH", "chomp 4 2", "chomp 3 3 3", "ruler times ruler TH/HH", "hackenbush={0-a}"],
    ]
      .map((rest) => `exercises ${rest}\n`)
      .join("")}~~~\n`,
    "lesson.md":
      "`{marienbad} 1 first` `{marienbad} 1 1 second`\n\n~~~marienbad\n" +
      ["theorem", "grundy", "wythoff", "fibonacci", "moore", "chomp", "tartan", "hackenbush"]
        .map((topic) => `theory ${topic} --id thm-${topic}\n`)
        .join("") +
      "~~~\n",
  });
  const told = (command, input) =>
    attempt(`${command} -l en --templates ${templates}`, { input }).stdout;
  const outputs = [
    succeeded(spawn(path.join(build, "tests/prose"), ["en", templates])),
    told(`build ${templates}/lesson.md`),
    told(`--from ${sample("positions.json")}`),
    told("--from -", "1 ".repeat(11)),
    told(`${"1000 xor ".repeat(30)}1`),
    told("exercises --ask values -f moodle"),
    told("check 1 2 to 1"),
    told("theory misere -f html"),
    told("games"),
    ...EXAMPLES.map((example) => told(`${example} + nim 1`)),
    told("hackenbush={0-0,0-0,0-a,a-a,a-a} --detail brief"),
    told("hackenbush={0-a,a-b,a-c,b-c,0-d}"),
    ...["period", "coins", "tartan", "hackenbush"].map((topic) => told(`theory ${topic}`)),
    ...["P(n) iff n%2=0", "N(n) iff n%2=0 if n>0 --misere", "g(n)=n%2 if n>0"].map((claim) =>
      told(`check take=1 ${claim}`),
    ),
    ...["{0-a,a-b,a-b,b-c,b-d,d-e,d-d}", "{0-a,a-b,b-c,c-d,c-d,c-d,0-0,0-0,0-e,0-e}"].flatMap(
      (picture) => [told(`hackenbush=${picture}`), told(`hackenbush=${picture} -f html`)],
    ),
    ...["a,b->a-1,b;a,b->a,b-1", "a,b->a-1,b;a,b->a,b-1;a,b->a-1,b-1"].flatMap((rule) => [
      told(`values moves={${rule}}`),
      told(`values moves={${rule}} --misere`),
    ]),
    told("values moves={a,b->k,a-k if(0<k<a);a,b->k,b-k if(0<k<b)}"),
    told("moves={n->n-min(1,max(1,gcd(1,1)))if(prime(2))} 2"),
    told("check take=2 P(n) iff n%4=0"),
    told("check take=2 P(n) iff n<9 --misere"),
    told("mock-turtles times ruler HHH/HHH/HHH"),
    told("mock-turtles THHHHHHHHHHH"),
    told("values ruler"),
    told("values mock-turtles"),
    told("moves={n->k if(k>0)and(k<=12)and(n=13)} 13 --misere"),
    told("check edges={A->B,C;B->C} A to B"),
    told("check moves={a,b->a-1,b} 2 1 to 1 1"),
    told("check 1 2 to 2 1"),
    told("check 1 2 to 0 0"),
    told(`exercises --seed 1 --key ${templates}/key.txt`) + read(templates, "key.txt"),
    told("exercises --seed 1 --misere -f moodle"),
    ...["1", "1 1", "take=1 1", "take=1 2"]
      .flatMap((game) => [`play ${game}`, `play ${game} --misere`])
      .map((game) => told(game, "1 1\n")),
    ...json("games")
      .games.map(({ name }) => name)
      .map((game) =>
        told("build -", `~~~marienbad\nexercises ${game} --count 1 --answers folded\n~~~\n`),
      ),
    ...[
      "turtles HH",
      "turtles THT",
      "staircase 0 2 1",
      "ruler HTHH",
      "mock-turtles HHHH",
      "mock-turtles THH",
      "mock-turtles H",
      "wythoff 2 2",
      "fibonacci 4",
      "chomp 2 2",
      "ruler times ruler TH/HH",
      "hackenbush={0-a,a-b}",
      "edges={A->B;B->C} A",
      "moves={a,b->a-1,b} 2 1",
    ].flatMap((board) => [
      told(`game ${board}`),
      told(`game ${board} --misere`),
      told(`exercises ${board} -f moodle`),
    ]),
    told("exercises 3 4 --ask moves,sum,count,find,mistake -f moodle"),
    told(`build ${templates}/exam.md --variants 2 --seed 1 --key ${templates}/exam-key.txt`),
    read(templates, "exam-key.txt"),
  ];
  return new Set([...outputs.join().matchAll(/‹([\w.-]+)›/g)].map(([, key]) => key));
}

const NOUN = /^(row|token|summand)/; // each has the phrases of a heap

test("every key is spelt out in the code or in a sentence, or is seen to be told", () => {
  const phrases = read(root, "templates/wording/en.json") + read(root, "templates/wording/cs.json");
  const shown = keysShown();
  const isUsed = (key) =>
    code.includes(`"${key}"`) ||
    (/^(explore|practice)\.ui\./.test(key) && code.includes(`"${key.split(".").at(-1)}"`)) ||
    // These are told only on a page, or of a game that gives nothing but its moves.
    (key.endsWith(".point") && keys.includes(key.replace(/point$/, "rule"))) ||
    (NOUN.test(key) && keys.includes(key.replace(NOUN, "heap"))) ||
    (key.startsWith("error.fault.") && code.includes(`"${key.split(".").at(-1)}"`)) ||
    /^search\.end\.normal$/.test(key) ||
    (/\.(slide|page)$/.test(key) && isUsed(key.replace(/\.\w+$/, ""))) ||
    phrases.includes(`:${key}}`) ||
    shown.has(key);
  assert.equal(keys.filter((key) => !isUsed(key)).join(" "), "");
});

test("no key or slot shows through", () => {
  for (const text of Object.values(prose)) {
    assert.ok(text.length > 1e6);
    none(text.replace(/\{[\d,\s…]*\}/g, "a set"), /[{}]|[a-z]\.[a-z]| {2}/);
  }
});

test("Czech nouns and verbs agree with their numbers", () => {
  const classes = [
    "kámen tah hromádka hromádku jednička jedničku",
    "kameny tahy hromádky jedničky",
    "kamenů tahů hromádek jedniček",
  ].map((words) => words.split(" "));
  const classOf = (digits) => (digits === "1" ? 0 : /^[234]$/.test(digits) ? 1 : 2);
  let checked = 0;
  for (const [all, digits, noun] of prose.cs.matchAll(
    /(?<!č\.\u00a0\d*)(?<![\d₂])(\d+(?:\u00a0\d{3})*)(\s\p{L}+)/gu,
  )) {
    if (!classes.flat().includes(noun.slice(1))) continue;
    assert.ok(
      noun[0] === "\u00a0" && digits !== "0" && classes[classOf(digits)].includes(noun.slice(1)),
      all,
    );
    checked++;
  }
  assert.ok(checked > 10000);
  for (const [all, verb, digits] of prose.cs.matchAll(
    / (zbude|zbudou|[Zz]bývá|[Zz]bývají|jsou) (\d+(?:\u00a0\d{3})*)/gu,
  )) {
    assert.equal(/(ou|jí)$/.test(verb), classOf(digits) === 1, all);
  }
});

test("Czech typography and prepositions are right", () => {
  none(prose.cs, /(?<![\p{L}\p{N}])[ksvzouai] (?![=<>−+≤≥])/u); // a one-letter word at a possible line end
  none(prose.cs, /(?<!\p{L})[zsvk]e?\s\d/u); // the form would depend on how the number is said
  none(prose.cs, /(?<!\p{L})z\s(čt|šest|sedm|třet)/u);
  none(prose.cs, /č\.\s\d+ \d/u); // two numbers run together
  none(prose.cs, /(?<!přibližně )\d,\d|\d, a\s\d|["”]|\.\.\./u);
});

const TYPED_WORDS =
  /\b(take|octal|turtles|nimble|games?|graph|check|values|theory|rules|theorem|misere|positions|add|Esc|mock|ruler|if|first|iff|gcd|div|prime|times|max)\b/g;

test("every word is in the dictionary", () => {
  const allowed =
    /^([ht]+$|marienbad|fermat|berlekamp|conway|hackenbush|nsd$|tartan|grund|mex|mod$|kayles|dawson|lasker|sprague|guy|smith|oktalov|excludant|bouton|fibonacci|könig|wythoff|zeckendorf|whinihan|chomp|moore|dφ$|betl|subhr|nim|xor|misère|subgame|hint|why|undo|quit|enter|json|seed|uzávorkování|spárov|nespárov)/i;
  for (const [lang, dictionary] of [
    ["cs", "cs_CZ"],
    ["en", "en_GB"],
  ]) {
    const sentences = Object.entries(catalog(lang))
      .filter(([key]) => !key.startsWith("language."))
      .flatMap(([, message]) => forms(message))
      .map((sentence) => sentence.replace(TYPED_WORDS, " "));
    const words = new Set(
      `${prose[lang]} ${sentences.join(" ").replace(/\{.*?\}/g, " ")}`.match(/\p{L}{2,}/gu),
    );
    const unknown = succeeded(
      spawn("hunspell", ["-i", "utf-8", "-l", "-d", dictionary], {
        input: [...words].join("\n"),
        env: { ...process.env, LC_ALL: "C.UTF-8" },
      }),
    );
    assert.deepEqual(
      unknown.split("\n").filter((word) => word && !allowed.test(word)),
      [],
    );
  }
});
