// samples/output is what these commands give today. UPDATE_SAMPLES=1 rewrites it; read the diff.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { attempt, filesIn, folder, read, sample } from "./support.js";

const commands = [
  ...["1 5 7", "3 3 2", "1 3 5 7"].flatMap((position) =>
    ["txt", "html", "md", "json", "tex"].map(
      (type) => `${position} -o ${position.replaceAll(" ", "-")}.${type}`,
    ),
  ),
  "3 3 1 -o 3-3-1.txt",
  "3 5 1 8 7 -o 3-5-1-8-7.txt",
  "1 5 7 -l en -o 1-5-7.en.txt",
  "1 1 2 --misere -o 1-1-2.misere.txt",
  ...["rules", "lemma", "theorem", "misere"].map(
    (topic) => `theory ${topic} -o theory-${topic}.txt`,
  ),
  "game 3 5 1 8 7 to 3 5 1 8 2 -o game.txt",
  "tree 1 --add 5 -o tree.md",
  "check 3 3 2 to 2 3 2 -o check.txt",
  "take=1,3,4 101 -o take.txt",
  "kayles 1 11 -o kayles.txt",
  "kayles 1 11 -o kayles.json",
  "staircase 2 1 3 1 -o staircase.txt",
  "values take=1,3,4 -o values.txt",
  "graph 2 2 -o graph.txt",
  "find 5 9 x -o find.txt",
  "theory grundy -o theory-grundy.txt",
  "play 3 5 1 8 7 -o play.html",
  `explain --from ${sample("positions.txt")} --detail brief -o handout.txt`,
  "exercises --count 4 --seed sample -o sheet.txt --key key.txt",
  "exercises --count 2 --max 7 --seed sample --detail brief -o quiz.xml",
];

test("the samples are current", () => {
  const cwd = folder();
  for (const command of commands)
    assert.equal(attempt(command, { cwd }).status, command.startsWith("check") ? 1 : 0, command);
  if (process.env.UPDATE_SAMPLES) {
    fs.rmSync(sample("output"), { recursive: true, force: true });
    fs.cpSync(cwd, sample("output"), { recursive: true });
  }
  assert.deepEqual(filesIn(sample("output")), filesIn(cwd));
  for (const name of filesIn(cwd))
    assert.equal(read(sample("output"), name), read(cwd, name), name);
});

test("the sample wording and roster work", () => {
  assert.match(
    attempt(["1 5 7", "--templates", sample("templates")]).stdout,
    /Kontrola.*Správný tah je jen jeden/s,
  );
  assert.match(attempt(["exercises", "--roster", sample("roster.csv")]).stdout, /\(100003\)/);
});
