// Files of positions and rosters: doubtful columns, workbooks and encodings.
import assert from "node:assert/strict";
import test from "node:test";
import { attempt, folder, read, refused, run, succeeded, upTo } from "./support.js";
import { row, workbook, zip } from "./workbook.js";

function positions(name, content, options = "") {
  const cwd = folder({ [name]: content });
  const result = attempt(`explain --from ${name} -f json${options}`, { cwd });
  const { items } = JSON.parse(succeeded(result));
  return { items, heaps: items.map(({ heaps }) => heaps.join(" ")), messages: result.stderr };
}

const refusedFile = (name, content, pattern, options = "") =>
  refused(`explain --from ${name}${options}`, pattern, { cwd: folder({ [name]: content }) });

test("--columns chooses the heaps, by header or else by letter", () => {
  const table = "název;x;y;Počet tahů\nA;4;6;1\n";
  refusedFile("t.csv", table, /t\.csv:1:\d+: .*Počet tahů.*--columns 'x,y'/);
  const { items, heaps } = positions("t.csv", table, " --columns Y,x");
  assert.deepEqual([heaps, items[0].label], [["6 4"], "A"]);
  assert.deepEqual(positions("t.txt", table, " --columns B,C").heaps, ["4 6"]);
  assert.deepEqual(positions("t.csv", ";9;4;6\n", " --columns C,D").heaps, ["4 6"]);
  assert.deepEqual(positions("t.csv", "sada;1;2;3\n9;4;6;1\n", " --columns 1,2").heaps, ["4 6"]);
  refusedFile("t.csv", table, /no column is headed 'D'/, " --columns x,D");
  refusedFile("t.csv", table, /twice/, " --columns x,X");
  refusedFile("t.csv", "x;x\n1;2\n", /more than one column/, " --columns x");
  refusedFile("t.json", "[[1]]", /for tables/, " --columns x");
  refused("1 2 --columns x", /needs --from/);
  const cwd = folder({ "t.csv": table });
  assert.match(run("exercises --from t.csv --columns x,y", { cwd }), /\(4,\s6\)/);
});

test("numbers that may be no heaps get a warning, and plain lists get none", () => {
  for (const [content, pattern] of [
    ["2\n3\n1 4 9\n2\n8 8\n", /lines 1, 2, 4 may only count/],
    ["4\n1 2 3 4\n", /line 1 may only count/],
    ["3 2\n1 4 9\n4 2\n8 8 1 1\n", /lines 1, 3 may only count/],
    ["2\n1 4 9\n8 8 5\n", /:1:1: .*may only count the positions/],
    ["3 1 4 9\n2 8 8\n", /first number.*count the others/],
    ["1;4;9\n2;8;8\n3;5;1\n", /number the lines.*--columns/],
    ["red;green;blue\n1;4;9\n", /'red,green,blue' as heaps.*--columns/],
    ["id;position\nA;five\nB;1 2\n", /warning: .*next row for the header/],
    ["kayles;1;11\n", /read this row as Nim/],
  ])
    assert.match(positions("p.txt", content).messages, pattern);
  for (const content of ["1 5 7\n3 3 2\n5\n", "(3)\n(1,5,7)\n", "1\n2\n3\n4\n", "3 4 5\n1 5 7\n"])
    assert.equal(positions("p.txt", content).messages, "");
});

test("a column may name the game", () => {
  const { items } = positions("t.csv", "hra;a;b\nkayles;1;11\nnim;2;3\n");
  assert.deepEqual([items[0].games, items[1].kind], [["kayles", "kayles"], "explain"]);
});

test("JSON of another shape gets one message", () => {
  const messages = refusedFile("p.json", '{"x": [1], "y": [2]}', /JSON is read as/);
  assert.equal(messages.match(/^p\.json/gm).length, 1);
});

test("a roster says which rows it skips and which id it takes", () => {
  const cwd = folder({ "r.csv": "id,login,name\n,,Weight\n1,ab,A\n# 2,cd,B\n,ef,C\n" });
  const result = attempt("exercises --roster r.csv --seed s", { cwd });
  assert.match(succeeded(result), /A \(1\)[^]*C \(ef\)/);
  for (const pattern of [
    /:2:1: warning: skipped/,
    /:4:1: warning: .*comment/,
    /:5:2: .*login, 'ef'/,
  ])
    assert.match(result.stderr, pattern);
});

test("a ragged table is read, or refused at its limit", () => {
  const header = upTo(3000)
    .map((n) => `h${n}`)
    .join();
  const padded = `${header}\n${`5${",".repeat(2999)}\n`.repeat(300)}`;
  assert.equal(positions("t.csv", padded).heaps.length, 300);
  refusedFile("t.csv", `${",".repeat(2999)}5\n`.repeat(400), /t\.csv:334:1: over the limit/);
});

test("a workbook gives the cached values of its first visible sheet", () => {
  const book = workbook(
    row("název", "a", "b") +
      row('<c t="s"><v>0</v></c>', "<c><f>1+2</f><v>2.9999999999999996</v></c>", 1e3) +
      row('"x"; (y', 4, '<c t="str"><f>A1</f><v>5</v></c>'),
    { strings: ["<r><t>Dvě_x000D_\n</t></r><r><t>řádky</t></r><rPh><t>no</t></rPh>"] },
  );
  const { items, heaps } = positions("b.xlsx", book);
  assert.deepEqual(heaps, ["3 1000", "4 5"]);
  assert.deepEqual(
    items.map(({ label }) => label),
    ["Dvě  řádky", '"x"; (y'],
  );
  assert.match(run("explain --from -", { input: book }), /1000/);
  const cwd = folder({
    "r.xlsx": workbook(row("id", "name") + row('<c s="2"><v>42</v></c>', "B, A")),
    "l.md": "```marienbad\nexplain --from b.xlsx --columns b,a\n```\n",
    "b.xlsx": book,
  });
  assert.match(run("exercises --roster r.xlsx --seed s", { cwd }), /B, A \(00042\)/);
  assert.match(run("build l.md", { cwd }), /\(1000,\s3\)/);
});

test("a workbook's faults name their row", () => {
  const seventh = (cell) => workbook(`${row(1, 2)}<row r="7"><c><v>1</v></c>${cell}</row>`);
  for (const [book, pattern] of [
    [seventh("<c><v>2.5</v></c>"), /b\.xlsx:7:\d+: '2\.5'/],
    [seventh('<c s="1"><v>38668</v></c>'), /b\.xlsx:7:.*\n.*12 Nov 2005/],
    [seventh('<c r="C7"><v>2</v></c>'), /b\.xlsx:7:\d+: a heap is missing/],
    [seventh("<c><f>A1</f><v/></c>"), /row 7, cell B7: the formula has no saved value/],
    [seventh('<c t="s"><v>3</v></c>'), /B7: its text is missing/],
    [seventh('<c r="A7"><v>3</v></c>'), /out of place/],
    [seventh("<c>"), /sheet2\.xml is damaged/],
    [seventh("").subarray(0, 500), /cannot read this workbook/],
    [workbook(row("&e;"), { prolog: '<!DOCTYPE w [<!ENTITY e SYSTEM "e.txt">]>' }), /DOCTYPE/],
    [workbook(`<row>${" ".repeat(2 ** 20)}</row>`.repeat(65)), /over the limit of 64 MiB/],
    [workbook(row('<c r="XFD1"><v>1</v></c>').repeat(70)), /row 62.*over the limit/],
    [zip({ "content.xml": "<a/>" }), /no \.xlsx workbook/],
  ])
    refusedFile("b.xlsx", book, pattern);
});

test("--encoding reaches rosters, positions, lessons and the files that lessons name", () => {
  const latin2 = (text) =>
    Buffer.from(text.replaceAll("Š", "\xA9").replaceAll("ť", "\xBB"), "latin1");
  const cwd = folder({
    "r.csv": latin2("id;name\n1;Šťastny\n"),
    "p.txt": latin2("Šest: 6\n"),
    "c/l.md": latin2("# Šach\n\n```marienbad\nexplain --from p.txt\n```\n"),
    "c/p.txt": latin2("Šest: 6\n"),
    "new.md": "Žák\n\n```marienbad\nexplain --from p.txt --encoding latin2\n```\n",
  });
  const named = (command) => run(`${command} --encoding ISO-8859-2`, { cwd });
  assert.match(named("exercises --roster r.csv --seed s"), /Šťastny/);
  assert.match(named("explain --from p.txt"), /Šest/);
  assert.match(named("build c/l.md"), /Šach[^]*Šest/);
  assert.match(named("build new.md --roster r.csv --seed s"), /Šťastny[^]*Žák/);
  named("build c -o site");
  assert.match(read(cwd, "site/l.html"), /Šach[^]*Šest/);
  assert.match(run("build new.md", { cwd }), /Žák[^]*Šest/);
  assert.match(attempt("explain --from p.txt", { cwd }).stderr, /note: .*Windows-1250.*--encoding/);
});
