// What the suites about a lesson's text share.
import assert from "node:assert/strict";
import { attempt, folder, spaced, spawn, succeeded } from "./support.js";

export const lines = (...parts) => `${parts.join("\n")}\n`;

// The output and the messages of a lesson that must build.
export function built(text, format, files) {
  const result = attempt(`build l.md -l en -f ${format}`, {
    cwd: folder({ "l.md": text, ...files }),
  });
  return { output: succeeded(result), messages: result.stderr };
}

export function builtCleanly(text, format, files) {
  const { output, messages } = built(text, format, files);
  assert.equal(messages, "");
  return output;
}

export const bodyOf = (text, files) =>
  /<main>(.*)<\/main>/s.exec(builtCleanly(text, "html", files))[1];

// Each warning as "LINE: text".
export const warningsOf = (text, format = "html", files = {}) =>
  [...built(text, format, files).messages.matchAll(/^l\.md:(\d+):\d+: warning: (.*)/gm)].map(
    ([, line, message]) => `${line}: ${message}`,
  );

export function assertWarnings(text, patterns, format) {
  const warnings = warningsOf(text, format).sort((a, b) => parseInt(a) - parseInt(b));
  assert.equal(warnings.length, patterns.length, warnings.join("\n"));
  patterns.forEach((pattern, index) => assert.match(warnings[index], pattern));
}

export function assertHas(text, ...parts) {
  for (const part of parts)
    assert.ok(text.includes(part), `${part}\nis not in\n${text.slice(-3000)}`);
}

// Builds a.pdf without a message, and returns its folder and its words.
export function printedCleanly(text, files) {
  const cwd = folder({ "l.md": text, ...files });
  const result = attempt("build l.md -l en -o a.pdf", { cwd });
  assert.deepEqual([result.status, result.stderr], [0, ""]);
  return { cwd, words: spaced(succeeded(spawn("pdftotext", ["-raw", "a.pdf", "-"], { cwd }))) };
}
