// Green Hackenbush, against a search that knows neither of its principles.
import assert from "node:assert/strict";
import test from "node:test";
import { json, refused, run, spaced, upTo } from "./support.js";

const typed = (edges) => `hackenbush={${edges.map((edge) => edge.join("-")).join(", ")}}`;
const named = (edges) =>
  edges
    .map((edge) => [...edge].sort().join("-"))
    .sort()
    .join();
const edgesIn = (text) => [...text.matchAll(/(\w+)-(\w+)/g)].map(([, a, b]) => [a, b]);

function standing(edges) {
  const reached = new Set(["0"]);
  for (let round = 0; round < edges.length; round++)
    for (const edge of edges)
      if (edge.some((end) => reached.has(end))) edge.forEach((end) => reached.add(end));
  return edges.filter(([end]) => reached.has(end));
}
const optionsOf = (edges) =>
  [...edges.keys()].map((cut) => standing(edges.filter((_, index) => index !== cut)));

const known = new Map();
function valueOf(edges) {
  if (!known.has(named(edges))) {
    const reached = optionsOf(edges).map(valueOf);
    known.set(
      named(edges),
      [0, ...upTo(edges.length)].find((value) => !reached.includes(value)),
    );
  }
  return known.get(named(edges));
}

test("values, winning cuts and every drawn step agree with the search", () => {
  let seed = 5;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 150; round++) {
    const joints = ["0"];
    const edges = upTo(1 + random(10)).map((index) => {
      const from = joints[joints.length - 1 - random(Math.min(3, joints.length))];
      if (random(4)) joints.push(`v${index}`);
      return [from, joints.at(-1) === `v${index}` ? joints.at(-1) : joints[random(joints.length)]];
    });
    const { value, winning_moves, steps } = json([typed(edges)]);
    const winning = new Set(
      optionsOf(edges)
        .filter((after) => !valueOf(after))
        .map(named),
    );
    assert.equal(value, valueOf(edges), typed(edges));
    assert.deepEqual(
      winning_moves.map(({ after }) => named(edgesIn(after))).sort(),
      [...winning].sort(),
    );
    for (const { name, facts } of steps.filter(({ kind }) => kind === "inference")) {
      if ("picture" in facts) assert.equal(valueOf(edgesIn(facts.picture)), value, typed(edges));
      if (!name.startsWith("hackenbush.cut")) continue;
      const cut = edges.findIndex((edge) => named([edge]) === named(edgesIn(facts.edge)));
      assert.equal(valueOf(optionsOf(edges)[cut]), 0, typed(edges));
    }
    assert.equal(
      run([typed(edges), "--only", "position", "-f", "svg"]).includes("nim-ink-plant"),
      true,
    );
  }
});

test("a picture is read as people write it, and a mistake gets its place", () => {
  for (const text of ["hackenbush={0-a-b-c-a; 0 – d}", "Hackenbush {a-0, b-a, a-c, b-c, d--0,}"])
    assert.equal(json([text]).value, 3);
  assert.match(
    spaced(run(["check", "hackenbush={0-a, a-b, 0-c} to {0-c, a-0}", "-l", "en"])),
    /The claim is true/,
  );
  for (const [text, pattern] of [
    ["hackenbush={0-a, b-c}", /:1:18: the edge b-c does not reach the ground/],
    ["hackenbush={0-a a-b}", /:1:17: .*a comma before the next edge/],
    ["hackenbush={0-a, b}", /a dash and the other end/],
    ["hackenbush={0-a} 3", /'3' follows the picture/],
    ["hackenbush", /needs its picture/],
    [typed(upTo(61).map((index) => [0, index])), /at most 60 edges/],
  ])
    refused([text], pattern);
});

test("the cut that is worked out is the first in the answer, and so the one that is drawn", () => {
  const text = spaced(run(["hackenbush={0-a, 0-b, a-b, a-c, b-c, c-d, 0-e-f, e-g}", "-l", "en"]));
  const [worked, first] = [...text.matchAll(/cut (?:the edge )?(\w–\w)/gi)].map(([, edge]) => edge);
  assert.deepEqual([worked, first], ["c–d", "c–d"]);
});
