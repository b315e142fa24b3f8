import assert from "node:assert/strict";
import test from "node:test";
import { KINDS, folder, json, needs, read, root, run, sample, upTo } from "./support.js";

needs("npm:ajv");
const { default: Ajv } = await import("ajv/dist/2020.js");
const validate = new Ajv().compile(JSON.parse(read(root, "templates/schema.json")));

test("every kind of document follows the schema", () => {
  for (const args of [...KINDS, `build ${sample("course/2-cviceni.md")}`]) {
    assert.ok(validate(json(args)), `${args}: ${JSON.stringify(validate.errors)}`);
  }
  const broken = json("1 5 7");
  delete broken.steps[0].rows;
  assert.ok(!validate(broken));
});

test("the facts are the same in every language and at every detail", () => {
  const facts = (args) =>
    JSON.stringify(json(args), (key, value) =>
      ["text", "lang", "title"].includes(key) ? undefined : value,
    );
  for (const args of KINDS)
    assert.equal(facts(`${args} -l en --detail brief`), facts(`${args} --detail full`), args);
});

test("steps carry their facts and their narration", () => {
  const [rows, pairing, sum, leading] = json("1 5 7 -l en").steps;
  assert.deepEqual(rows.rows, ["001", "101", "111"]);
  assert.deepEqual(pairing.columns[2], { value: 1, pairs: [[1, 2]], unpaired: 3 });
  assert.equal(pairing.columns[0].unpaired, null);
  assert.match(sum.text, /11₂ = 3/);
  assert.deepEqual([leading.value, leading.heaps_with_bit], [2, [3]]);
  assert.ok(json("1 3 5 7").steps.every((step) => step.text));
});

test("large numbers are plain and exact", () => {
  assert.match(
    run("9007199254740991 1000000000000000 -f json"),
    /\[9007199254740991,1000000000000000\]/,
  );
});

test("a saved document reads back whole, with its rule and labels, whatever its size", () => {
  const cwd = folder({
    "list.txt": upTo(2000)
      .map((n) => `"č" ${n}: ${2 ** 52 + n} 5 7\n`)
      .join(""),
  });
  run("--from list.txt --misere -o saved.json", { cwd });
  assert.ok(read(cwd, "saved.json").length > 2 ** 23);
  assert.equal(run("--from saved.json -f json", { cwd }), read(cwd, "saved.json"));
  const padded = run("2 2 --misere -f json").replace(
    '"steps": [',
    `"steps": [${" ".repeat(2 ** 24)}`,
  );
  assert.equal(json("--from -", { input: padded }).items[0].rule, "misere");
});
