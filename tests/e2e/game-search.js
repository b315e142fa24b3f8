// The other games by their rules alone, and a search of them that knows neither mex nor XOR.
import { upTo } from "./support.js";

const taking = (allowed) => (size) =>
  upTo(size)
    .filter((take) => allowed(take, size))
    .map((take) => [size - take]);
const splits = (rest) => upTo(Math.floor(rest / 2)).map((smaller) => [smaller, rest - smaller]);
// Each way to remove the places from `first` to `last` of a row.
const gaps = (size, ranges) =>
  ranges.map(([first, last]) => [Math.max(first - 1, 0), Math.max(size - last, 0)]);

const NAMED = {
  nim: taking(() => true),
  "take=squares": taking((take) => Number.isInteger(Math.sqrt(take))),
  "take=powers": taking((take) => Number.isInteger(Math.log2(take))),
  "take=divisors": taking((take, size) => size % take === 0),
  "take=proper-divisors": taking((take, size) => size % take === 0 && take < size),
  "take=at-most-half": taking((take, size) => 2 * take <= size),
  "take=at-least-half": taking((take, size) => 2 * take >= size),
  kayles: (size) =>
    gaps(
      size,
      upTo(size).flatMap((pin) => [
        [pin, pin],
        [pin, Math.min(pin + 1, size)],
      ]),
    ),
  dawson: (size) =>
    gaps(
      size,
      upTo(size).map((square) => [square - 1, square + 1]),
    ),
  lasker: (size) => [...NAMED.nim(size), ...splits(size)],
  grundy: (size) => splits(size).filter(([a, b]) => a !== b),
};

function ruleOf(name) {
  if (NAMED[name]) return NAMED[name];
  const [kind, detail] = name.split("=");
  if (kind === "take") {
    const ranges = detail.split(",").map((range) => range.split("-").map(Number));
    return taking((take) => ranges.some((range) => range[0] <= take && take <= range.at(-1)));
  }
  return (size) =>
    [...detail.replace(".", "")].flatMap((digit, take) => [
      ...("1357".includes(digit) && take === size ? [[]] : []),
      ...("2367".includes(digit) && take < size ? [[size - take]] : []),
      ...("4567".includes(digit) && take < size ? splits(size - take) : []),
    ]);
}

// What a move can leave of a heap, each outcome once.
export function optionsOf(name, size) {
  const tidy = ruleOf(name)(size).map((leaves) => leaves.filter(Boolean).sort((a, b) => a - b));
  return [...new Map(tidy.map((leaves) => [`${leaves}`, leaves])).values()];
}

// A sum is a list of [game, size].
export const after = (sum, heap, leaves) =>
  sum.flatMap((part, index) =>
    index + 1 === heap ? leaves.map((size) => [part[0], size]) : [part],
  );

export const movesOf = (sum) =>
  sum.flatMap(([name, from], index) =>
    optionsOf(name, from).map((leaves) => ({
      heap: index + 1,
      from,
      take: leaves.reduce((rest, size) => rest - size, from),
      leaves,
    })),
  );

const known = new Map();
function search(key, options, rule) {
  if (!known.has(key)) {
    const next = options();
    known.set(key, next.length ? next.some((wins) => !wins()) : rule === "misere");
  }
  return known.get(key);
}

export const wins = (sum, rule = "normal") =>
  search(
    `${rule} ${sum
      .filter(([, size]) => size)
      .sort()
      .join(" ")}`,
    () =>
      movesOf(sum).map(
        ({ heap, leaves }) =>
          () =>
            wins(after(sum, heap, leaves), rule),
      ),
    rule,
  );

// The Nim heap that makes a sum lost is, by definition, its value.
export function valueOf(sum) {
  let size = 0;
  while (wins([...sum, ["nim", size]])) size++;
  return size;
}

const changed = (board, changes) => Object.assign([...board], changes);
export const BOARD_MOVES = {
  staircase: (steps) =>
    steps.flatMap((coins, step) =>
      upTo(coins).map((moved) =>
        changed(steps, {
          [step]: coins - moved,
          ...(step && { [step - 1]: steps[step - 1] + moved }),
        }),
      ),
    ),
  nimble: (coins) =>
    coins.flatMap((square, coin) => upTo(square).map((to) => changed(coins, { [coin]: to - 1 }))),
  turtles: (row) =>
    [...row].flatMap((side, coin) =>
      side === "T"
        ? []
        : [
            {},
            ...upTo(coin).map((left) => ({ [left - 1]: row[left - 1] === "H" ? "T" : "H" })),
          ].map((second) => changed(row, { [coin]: "T", ...second }).join("")),
    ),
};

// A part of a mixed sum is [game, size] or [game, board].
export const optionsIn = (parts) =>
  parts.flatMap(([name, state], index) =>
    (BOARD_MOVES[name]?.(state).map((board) => [board]) ?? optionsOf(name, state)).map((leaves) =>
      after(parts, index + 1, leaves.length ? leaves : [0]),
    ),
  );

export const winsParts = (parts, rule = "normal") =>
  search(
    `${rule} parts ${parts
      .filter(([, state]) => state)
      .sort()
      .join(" ")}`,
    () => optionsIn(parts).map((next) => () => winsParts(next, rule)),
    rule,
  );

export const winsBoard = (name, board) => winsParts([[name, board]]);

// The parts of a position as the program writes it.
export const partsOf = (position) =>
  position.split(" + ").flatMap((part) => {
    const [name, ...words] = part.split(" ");
    if (name === "turtles") return [[name, words[0]]];
    return BOARD_MOVES[name]
      ? [[name, words.map(Number)]]
      : words.map((size) => [name, Number(size)]);
  });

// After a move as JSON gives it. A lone board's `heap` is that of the Nim in it.
export const partsAfter = (parts, move) =>
  after(
    parts,
    parts.length > 1 ? move.heap : 1,
    move.after ? [move.after] : move.leaves?.length ? move.leaves : [move.to ?? 0],
  );
