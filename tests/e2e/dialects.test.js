// Syntax from other tools is reported, and never mangled in silence.
import assert from "node:assert/strict";
import test from "node:test";
import { assertWarnings, bodyOf, built, builtCleanly, lines } from "./lessons.js";
import { attempt, filesIn, folder, read, refused } from "./support.js";

test("each dialect gets a warning with its line", () => {
  const dialects = [
    ["{% include a.html %}", /Liquid/],
    ["By {{ site.author }}", /Liquid/],
    ['{{< figure src="a.png" >}}', /shortcode/],
    ['!!! tip "Pairs"', /MkDocs/],
    ["???+ example", /MkDocs/],
    ["See [[Pairs|pairs]].", /wikilink/],
    ["As shown [@bouton].", /citation/],
    ["Text^[aside]", /inline footnote/],
    ["> [!quote] Bouton", /a callout is/],
    ["[word]{.mark}", /attributes go after/],
    ["<kbd>", /raw HTML/],
    ["See \\@ref(thm:a).", /bookdown/],
    ["So \\\\(x\\\\) it is.", /doubled backslashes/],
    ["+---+---+", /grid table/],
    ["------ -------", /table of pandoc/],
    [": Small heaps", /caption/],
    ["So x^2^.", /superscript/],
    ["So `{r} 1 + 1`.", /for another program/],
    ["```{prf:definition} Cold\n```", /for another program/],
  ];
  assertWarnings(
    dialects.map(([text]) => `${text}\n\n`).join(""),
    dialects.map(([, pattern], index) => new RegExp(`^${2 * index + 1}: .*${pattern.source}`)),
  );
});

test("what only looks like one does not, and Markdown output leaves a generator its own", () => {
  bodyOf(
    "Sets {{1}, {2}} and {x = 1}, [[1, 2]], \\[\\[a]], `[[b]] {% c %}`. Why??? So!!! 2^a + 2^b, ~5 or ~6 ok\n",
  );
  const text = "{{< ref a >}} {% raw %}\n\n!!! note\n    Text\n";
  assert.equal(builtCleanly(text, "markdown"), text);
});

const toml = (...keys) => lines("+++", ...keys, "[params]", 'title = "secret"', "+++", "Body");

test("a front matter of TOML is read, and never printed", () => {
  for (const format of ["html", "text", "latex", "markdown", "json"]) {
    const { output, messages } = built(
      toml("title = 'Pairs: two' # note", 'key = "secret"'),
      format,
    );
    assert.match(messages, /^l.md:1:1: warning: .*TOML/);
    assert.match(output, /Pairs: two/);
    assert.doesNotMatch(output, /\+\+\+|secret/);
  }
  refused("build l.md", /l.md:1:1: the front matter is not closed/, {
    cwd: folder({ "l.md": "+++\ndraft = true\n" }),
  });
});

test("a draft in TOML is not published", () => {
  const cwd = folder({ "c/a.md": toml("draft=true"), "c/b.md": toml("weight = 7") });
  attempt("build c -f markdown -o out", { cwd });
  assert.deepEqual(filesIn(cwd, "out"), [
    "out/.marienbad-files",
    "out/README.md",
    "out/b/index.md",
  ]);
  assert.equal(read(cwd, "out/b/index.md"), '---\ntitle: "b"\nweight: 7\n---\nBody\n');
});

test("Quarto's authors are read, and its other spellings are not passed over", () => {
  const text =
    "---\nauthor: [{name: Katedra, url: x}, Ada]\ndate: today\n---\n::: {#cnj-a}\nA.\n:::\n\n[@cnj-a; @cnj-a]\n";
  assertWarnings(text, [/^3: the date 'today' is left out/, /^9: several references/]);
  assert.match(built(text, "text").output, /Katedra, Ada\n.*Conjecture.1\. A\./s);
});

test("a link to an id outside a lone lesson is a warning", () => {
  assertWarnings("See [it](#elsewhere).\n", [/^1: broken link/]);
});
