// The page's script is a second engine; it must play exactly as the program does.
import assert from "node:assert/strict";
import test from "node:test";
import vm from "node:vm";
import { folder, json, read, root, upTo } from "./support.js";

const script = {};
vm.runInNewContext(read(root, "templates/play.js"), script);

const small = upTo(4).flatMap((count) =>
  upTo(8 ** count).map((code) =>
    upTo(count).map((place) => Math.floor(code / 8 ** (place - 1)) % 8),
  ),
);
const large = upTo(300).map((n) =>
  upTo(2 + (n % 4)).map((place) =>
    Number(BigInt(n * 31 + place) ** 19n % 2n ** BigInt(33 + (n % 21))),
  ),
);
const plain = ({ heap, from, to }) => ({
  heap: heap + 1,
  from: Number(from),
  to: Number(to),
  take: Number(from - to),
});

for (const misere of [false, true]) {
  const rule = misere ? " --misere" : "";

  test(`the same winning moves${rule}`, () => {
    const { items } = json(`--from - --detail brief${rule}`, {
      input: JSON.stringify([...small, ...large]),
    });
    assert.equal(items.length, 4980);
    for (const { heaps, winning_moves } of items)
      assert.deepEqual(script.winningMoves(heaps.map(BigInt), misere).map(plain), winning_moves);
  });

  test(`the same whole games${rule}`, () => {
    const cwd = folder({
      "l.md": `\`\`\`marienbad\n${[...small, ...large].map((heaps) => `game ${heaps.join(" ")}\n`).join("")}\`\`\`\n`,
    });
    const { items } = json(`build l.md --detail brief${rule}`, { cwd });
    assert.equal(items.length, 4980);
    for (const game of items) {
      const heaps = game.heaps.map(BigInt);
      let move;
      for (const { heap, from, to, take } of game.moves) {
        move = script.bestMove(heaps, misere, move);
        assert.deepEqual(plain(move), { heap, from, to, take });
        heaps[move.heap] = move.to;
      }
    }
  });
}

test("a typed position is read or refused, never guessed", () => {
  for (const text of ["1 5 7", " (1, 5, 7) ", "1;5;7"])
    assert.equal(String(script.readHeaps(text)), "1,5,7");
  for (const text of ["", "1,,5", "-1", "2.5", "011", "9007199254740992", "1 ".repeat(31)])
    assert.equal(script.readHeaps(text), undefined);
});
