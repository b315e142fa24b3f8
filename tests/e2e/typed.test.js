// What a student may type on a page, beyond the program's own notation.
import assert from "node:assert/strict";
import test from "node:test";
import { engineOf, textOf } from "./module.js";
import { EXAMPLES, needs } from "./support.js";

needs("wasm-ld");

const titleOf = ({ result }) => textOf(/<h\d.*?<\/h\d>/s.exec(result)?.[0] ?? "");

test("explore reads the title that it prints for any named game", async () => {
  for (const lang of ["cs", "en"]) {
    const ask = engineOf(`explore -l ${lang}`);
    for (const example of EXAMPLES.filter((one) => !one.includes("{")))
      for (const rule of ["", " --misere"]) {
        const title = titleOf(await ask({ text: example + rule }));
        assert.equal(titleOf(await ask({ text: title })), title, example);
      }
  }
});

test("explore reads what a student would try", async () => {
  const ask = engineOf("explore -l en");
  for (const [tried, meant] of [
    ["3 4 5 misere", "3 4 5 --misere"],
    ["take=1,3,4 values", "values take=1,3,4"],
    ["take = 1,3,4", "values take=1,3,4"],
    ["Kayles", "kayles 1 11"],
    ["wythoff's game 3 7", "wythoff 3 7"],
    ["moves = {n -> n - 2} 5", "moves={n -> n - 2} 5"],
    ["?", "help"],
  ]) {
    const { result } = await ask({ text: meant });
    assert.ok(textOf(result), meant);
    assert.equal((await ask({ text: tried })).result, result, tried);
  }
});

test("every example of the guide works", async () => {
  const ask = engineOf("explore -l en");
  const examples = [...(await ask({ text: "help" })).result.matchAll(/<code>(.*?)<\/code>/g)];
  assert.ok(examples.length > EXAMPLES.length + 5);
  for (const [, example] of examples)
    assert.equal(textOf((await ask({ text: textOf(example) })).status), "", example);
});

test("a slip in a rule gets its own cause, and no message speaks of a shell", async () => {
  const ask = engineOf("explore -l en");
  for (const [text, cause] of [
    ["moves={n -> n - 1 5", /not closed; add ‘}’/],
    ["moves=n -> n - 1} 5", /lacks its opening brace/],
    ["{n -> n - 1} 5", /follows its name/],
    ["moves={n -> n - 1, n -> n - 2} 5", /parted by a semicolon/],
    ["graph", /as in: graph 3/],
  ]) {
    const status = textOf((await ask({ text })).status);
    assert.match(status, cause);
    assert.doesNotMatch(status, /shell|marienbad|stray/);
  }
});

test("practice takes a winner's name and `to`, and says how an answer counts", async () => {
  for (const text of ["second", "P", "vyhraje druhý", "The second player wins."]) {
    const ask = engineOf("practice --mix zero --seed 1 -l en");
    await ask({ action: "open", chance: "1" });
    assert.equal((await ask({ action: "answer", text: "first" })).grade, "unread");
    assert.equal((await ask({ action: "answer", text })).grade, "right", text);
    assert.match(textOf((await ask({ action: "answer", text })).status), /counted already/);
  }
  const ask = engineOf("practice --heaps 2 --min 20 --mix single --seed 1 -l en");
  const [a, b] = textOf((await ask({ action: "open", chance: "1" })).title).match(/\d+/g);
  const least = Math.min(a, b);
  assert.ok(least >= 20);
  await ask({ action: "hint" });
  const reply = await ask({ action: "answer", text: `${a} ${b} to ${least} ${least}` });
  assert.match(textOf(reply.status), /solved, but with a hint/);
});
