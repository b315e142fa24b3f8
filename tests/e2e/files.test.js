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

test("a list with two readings stops, and what its message advises settles it", () => {
  const rows = "Week 1\n1 4 9\n2  8 8\n3 5 1\n";
  refusedFile("p.txt", rows, /:2:1: .*\(1, 4, 9\), or \(4, 9\) .*brackets.*--columns/);
  assert.deepEqual(positions("p.txt", rows, " --columns B,C").heaps, ["4 9", "8 8", "5 1"]);
  refusedFile("p.txt", "3\n1 4 9\n", /contest.*as in \(3\)/);
  assert.deepEqual(positions("p.txt", "(3)\n1 4 9\n").heaps, ["3", "1 4 9"]);
  const colours = "red;green;blue\n1;4;9\n";
  refusedFile("p.csv", colours, /--columns 'red,green,blue'/);
  assert.deepEqual(positions("p.csv", colours, " --columns red,green,blue").heaps, ["1 4 9"]);
  assert.deepEqual(positions("p.csv", "heap;limit\n9;3\n", " --columns heap").heaps, ["9"]);
  assert.equal(positions("p.txt", "Misère\n1 1\n", " --misere").items[0].winner, "first");
});

test("a column or a key 'misere' decides the winner", () => {
  const winners = (...file) => positions(...file).items.map(({ winner }) => winner);
  const table = "a,b,misere\n1,1,yes\n1,1,no\n";
  assert.deepEqual(winners("t.csv", table), ["first", "second"]);
  assert.deepEqual(winners("t.csv", table, " --columns a,b"), ["first", "second"]);
  assert.deepEqual(winners("t.json", '[{"heaps": [1, 1], "misere": true}]'), ["first"]);
});

test("words about the last move decide the rule, or stop the command", () => {
  const rules = (...file) => positions(...file).items.map(({ rule }) => rule);
  for (const [header, misere, normal] of [
    ["poslední prohrává", "ano", "ne"],
    ["Last move loses?", "1", "0"],
    ["Poslední vyhrává", "ne", "ano"],
    ["last_wins", "FALSE", "TRUE"],
    ["betl", "ano", "ne"],
    ["pravidlo", "poslední prohrává", "poslední vyhrává"],
    ["varianta", "last stone loses", "last stone wins"],
  ]) {
    const table = `pozice;${header}\n2 2;${misere}\n2 2;${normal}\n`;
    const list = [misere, normal].map((value) => ({ heaps: [2, 2], [header]: value }));
    assert.deepEqual(rules("t.csv", table), ["misere", "normal"], header);
    assert.deepEqual(rules("t.csv", table, " --columns pozice"), ["misere", "normal"], header);
    if (header !== "varianta")
      assert.deepEqual(rules("t.json", JSON.stringify(list)), ["misere", "normal"], header);
  }
  for (const header of [
    "kdo vezme poslední, prohrál",
    "last player wins",
    "poslední",
    "Taking the final match is losing",
    "hra",
    "pravidlo",
  ])
    for (const table of [`pozice;${header}\n2 2;ano\n`, `a;b;${header}\n2;2;ano\n3;3;ne\n`])
      refusedFile("t.csv", table, /change the game|is no game|is not a rule/);
  refusedFile("t.csv", "pozice;last wins\n2 2;maybe\n", /whether the last move wins/);
  refusedFile("t.csv", "pozice;poznámka\n2 2;kdo bere poslední, prohraje\n", /ask for misère/);
  refusedFile("t.txt", "Last stone loses\n2 2\n", /the rule of the positions below/);
  assert.deepEqual(rules("t.csv", "last name;position\nLee;2 2\n"), ["normal"]);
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
  const cwd = folder({ "r.csv": "id,login,name\n,,Weight\n1,ab,A\n# late\n,ef,C\n" });
  const result = attempt("exercises --roster r.csv --seed s", { cwd });
  assert.match(succeeded(result), /A \(1\)[^]*C \(ef\)/);
  for (const pattern of [/:2:1: note: skipped/, /:4:1: note: .*comment/, /:5:2: .*login, 'ef'/])
    assert.match(result.stderr, pattern);
});

test("a tab within a cell does not become the delimiter", () => {
  assert.deepEqual(positions("t.csv", "název;a;b\nx\ty;1;2\nz;3;4\n").heaps, ["1 2", "3 4"]);
  const cwd = folder({ "r.csv": "id;name\n1;A\tB\n2;C\n" });
  assert.match(run("exercises --roster r.csv --seed s", { cwd }), /A B \(1\)[^]*C \(2\)/);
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

test("a failed formula is never a label, a header, a comment or a name", () => {
  const failed = (text) => `<c t="e"><f>A9</f><v>${text}</v></c>`;
  for (const error of ["#N/A", "#REF!", "#DIV/0!", "#NENÍ_K_DISPOZICI", "Err:502"]) {
    const cause = /is a spreadsheet's error/;
    const body = row(1, 2, failed(error)) + row(3, 5, failed(error));
    refusedFile("b.xlsx", workbook(body), cause);
    refusedFile("b.xlsx", workbook(row("název", "a") + row(failed(error), 2)), cause);
    refusedFile("b.xlsx", workbook(row(failed(error), failed(error)) + row(3, 5)), cause);
    refusedFile("t.csv", `1;2;${error}\n3;5;${error}\n`, cause);
    for (const name of ["t.csv", "t.txt"])
      for (const list of [`1 2\n${error}\n3 5\n`, `1\t2\n${error}\t4\n3\t5\n`])
        refusedFile(name, list, cause);
    const cwd = folder({ "r.xlsx": workbook(row("id", "name") + row(1, failed(error))) });
    refused("exercises --roster r.xlsx --seed s", cause, { cwd });
  }
  const unread = workbook(row("position", "winner") + row("1 2", failed("#N/A")));
  assert.deepEqual(positions("b.xlsx", unread).heaps, ["1 2"]);
});

test("a workbook's escapes are undone, and a whole number keeps the zeros of its format", () => {
  const labels = (...cells) =>
    positions(
      "b.xlsx",
      workbook(row("label", "heap") + cells.map((cell) => row(cell, 1)).join("")),
    ).items.map(({ label }) => label);
  assert.deepEqual(
    labels(
      "_x010C_ech",
      "a_xD83D__xde00_",
      "a_xD83D_b",
      "_x005F_x010C_",
      "_x10C_ _x010CC_",
      "a_x001E_b",
    ),
    ["Čech", "a😀", "a\uFFFDb", "_x010C_", "_x10C_ _x010CC_", "a b"],
  );
  const stored = ["43", "43.0", "4.3E1", "42.99999999999999999", "4.5"];
  assert.deepEqual(labels(...stored.map((value) => `<c s="2"><v>${value}</v></c>`)), [
    "00043",
    "00043",
    "00043",
    "00043",
    "4.5",
  ]);
});

test("a workbook may have backslashes in its names, and two values in a cell", () => {
  const both = (type) => `<c t="${type}"><v>1</v><is><t>2</t></is></c>`;
  const book = workbook(row(both("inlineStr"), both("n")), { slash: "\\" });
  assert.deepEqual(positions("b.xlsx", book).heaps, ["2 1"]);
});

test("a hidden row or column stops the command if it would be read", () => {
  const hide = (xml) => xml.replace("<row>", '<row hidden="1">');
  const columns = '<col min="3" max="3" hidden="true"/>';
  const wide = workbook(row(4, 2, 7), { columns });
  refusedFile("b.xlsx", wide, /b\.xlsx: column C is hidden, and holds '7'; unhide/);
  refused("explain --from -", /column C is hidden/, { input: wide });
  assert.deepEqual(positions("b.xlsx", wide, " --columns A,B").heaps, ["4 2"]);
  refusedFile("b.xlsx", workbook(row(4, 2) + hide(row(5, 5))), /row 2 is hidden/);
  assert.deepEqual(positions("b.xlsx", workbook(hide(row("")) + row(4, 2), { columns })).heaps, [
    "4 2",
  ]);
  const cwd = folder({
    "marks.xlsx": workbook(row("id", "name", "mark") + row(1, "A", 5), { columns }),
    "ids.xlsx": workbook(row("login", "name", "id") + row("ab", "A", 5), { columns }),
    "rows.xlsx": workbook(row("id", "name") + row(1, "A") + hide(row(2, "B"))),
  });
  assert.match(run("exercises --seed s --roster marks.xlsx", { cwd }), /A \(1\)/);
  refused("exercises --seed s --roster ids.xlsx", /column C is hidden/, { cwd });
  refused("exercises --seed s --roster rows.xlsx", /row 3 is hidden/, { cwd });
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
    [workbook(""), /no visible sheet holds a cell/],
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
  refused("exercises --roster r.csv --seed s", /r\.csv:2:3: .*--encoding windows-1250/, { cwd });
  refused("build c/l.md", /l\.md:1:3: this byte is not UTF-8/, { cwd });
});
