// Every game that the program lists, through every verb and format.
import assert from "node:assert/strict";
import test from "node:test";
import { EXAMPLES, attempt, json, refused, run } from "./support.js";

const { games } = json("games -l en");
const NAMES = json("games").games.map(({ name }) =>
  name.replace(/\{.*\}/, (rule) => rule.replaceAll(" ", "")),
);
const nameIn = (example) => NAMES[EXAMPLES.indexOf(example)];

test("the list has each game's rule, and an example that the first player wins", () => {
  assert.equal(new Set(games.map(({ name }) => name)).size, games.length);
  for (const { name, title, text, example } of games) {
    assert.ok(example.startsWith(name) && title && text.endsWith("."), name);
    assert.equal(json([example]).winner, "first", example);
  }
  assert.ok(["moves=", "edges="].every((own) => games.some(({ name }) => name.startsWith(own))));
  assert.match(run("games"), /wythoff 7 9: Wythoffova hra\./);
  refused("games 3 4", /takes no position/);
});

test("no verb fails on a game, under either rule", () => {
  const formats = ["html", "latex", "text", "markdown", "json"];
  let turn = 0;
  for (const example of EXAMPLES)
    for (const rule of ["", " --misere"])
      for (const command of [
        `explain ${example} --detail full`,
        `explain ${example} + nim 2`,
        `game ${example}`,
        `graph ${example}`,
        `check ${example} second --detail brief`,
        `exercises ${nameIn(example)} --count 2 --seed 1 --ask moves,count`,
      ]) {
        const { status, stderr } = attempt(`${command}${rule} -f ${formats[turn++ % 5]}`);
        assert.ok(
          status === 0 || (status === 1 && /^check/.test(command)),
          `${command}${rule}: ${stderr}`,
        );
      }
});

test("a subtraction game and its twin in moves={…} get the same table", () => {
  const tables = (args) => run(`${args} -l en -f markdown`).match(/^\|.*/gm);
  for (const rule of ["", " --misere"]) {
    const own = tables(`values moves={n->n-1;n->n-3;n->n-4}${rule}`);
    assert.ok(own.length > 3);
    assert.deepEqual(own, tables(`values take=1,3,4${rule}`));
  }
});

test("a move is said in words, and an illegal one is told its rule", () => {
  const told = (args) => attempt(`${args} -l en`).stdout.replace(/[\s│]+/g, " ");
  assert.match(
    told("moore=2 3 4 5"),
    /take 1 stone from the second heap and 2 stones from the third heap/,
  );
  assert.match(told("kayles 5 3"), /Knock down pins 2 and 3 in the first row/);
  assert.match(told("moves={a,b,c->a-1,b,c+1} 1 2 3"), /change a to 0 and c to 4/);
  assert.match(told("check wythoff 7 9 to 5 8"), /takes 2 from one heap and 1 from the other/);
  assert.match(told("check ruler HTH to TTT"), /coin 2 is skipped/);
  assert.match(told("check take=squares 9 to 7"), /takes 2, which is not a square/);
  assert.match(told("check edges={A->B;B->C} A to C"), /no arrow leads from A to C/);
});

test("a move may leave more than two parts", () => {
  const { winning_moves, value } = json("moves={n->1|1|n-2} 2");
  assert.deepEqual([winning_moves.length, value], [1, 1]);
});
