// Proofreads the catalogs, and the prose that tests/unit/prose.c generates from them.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { build, filesIn, needs, read, root, spawn, succeeded } from "./support.js";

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

test("both languages have the same keys, and each is used", () => {
  const keys = Object.keys(catalog("cs"));
  assert.deepEqual(Object.keys(catalog("en")), keys);
  const code = [...filesIn(root, "src"), ...filesIn(root, "templates")]
    .map((name) => read(root, name).replace(/^ {2}"[\w.]+":/gm, ""))
    .join();
  const stems = (key) => key.split(".").map((_, end, parts) => parts.slice(0, end + 1).join("."));
  assert.deepEqual(
    keys.filter(
      (key) => !stems(key).some((stem) => new RegExp(`["\`:]${stem}(["}]|\\.\\$)`).test(code)),
    ),
    [],
  );
});

test("no key or slot shows through", () => {
  for (const text of Object.values(prose)) {
    assert.ok(text.length > 1e6);
    none(text, /[{}]|[a-z]\.[a-z]| {2}/);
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
  none(prose.cs, /(?<![\p{L}\p{N}])[ksvzouai] (?![=<−])/u); // a one-letter word at a possible line end
  none(prose.cs, /(?<!\p{L})[zsvk]e?\s\d/u); // the form would depend on how the number is said
  none(prose.cs, /(?<!\p{L})z\s(čt|šest|sedm|třet)/u);
  none(prose.cs, /č\.\s\d+ \d/u); // two numbers run together
  none(prose.cs, /\d,\d|\d, a\s\d|["”]|\.\.\./u);
});

test("every word is in the dictionary", () => {
  const allowed =
    /^(marienbad|betl|subhr|nim|xor|misère|subgame|hint|why|undo|quit|enter|json|seed|uzávorkování|spárov|nespárov)/i;
  for (const [lang, dictionary] of [
    ["cs", "cs_CZ"],
    ["en", "en_GB"],
  ]) {
    const sentences = Object.entries(catalog(lang))
      .filter(([key]) => !key.startsWith("language."))
      .flatMap(([, message]) => forms(message));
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
