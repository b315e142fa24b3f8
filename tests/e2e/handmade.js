// Pages and their parts, written here and not by the program.
import { pageWith } from "./browsers.js";
import { read, root, upTo } from "./support.js";

// A walkthrough written by hand, for what must hold whatever the narrator says.
export function walkthrough(slides, name = "step") {
  const words = JSON.stringify(wording("en", "steps.")).replaceAll('"', "&quot;");
  let count = 0;
  const body = slides.replace(/data-step=/g, (found) => `id="${name}-${++count}" ${found}`);
  return `<section class="nim-walkthrough" data-words="${words}"><h1>Title</h1>${body}</section>`;
}

export const wording = (lang, prefix = "") =>
  Object.fromEntries(
    Object.entries(JSON.parse(read(root, `templates/wording/${lang}.json`))).filter(([key]) =>
      key.startsWith(prefix),
    ),
  );

export function handmade(body) {
  const slots = {
    lang: "en",
    title: "Title",
    styles: `<style>${read(root, "templates/marienbad.css")}</style>`,
    body: `<div class="nim">${body}</div>`,
    scripts: `<script>${read(root, "templates/steps.js")}</script>`,
  };
  return pageWith(
    read(root, "templates/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => slots[name]),
  );
}

export const table = (board, rows, columns = 3) =>
  `<div class="nim-table" data-board="${board}" tabindex="0"><table><thead><tr>${'<th scope="col">Fours</th>'.repeat(columns)}</tr></thead><tbody>${upTo(
    rows,
  )
    .map((row) => `<tr data-part="row-${row}">${`<td>${board}${row}</td>`.repeat(columns)}</tr>`)
    .join("")}</tbody></table></div>`;

export function figure(board, width, height = 200) {
  const wide = `class="nim-figure nim-wide" style="--nim-width: ${width}px" tabindex="0"`;
  return `<figure ${width > 387 ? wide : 'class="nim-figure"'} data-board="${board}">
    <svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-size="15" role="img" aria-label="${board}">
    <rect data-part="row-1" y="${height - 20}" width="40" height="20" fill="none"/>
    <text x="${width}" y="20" text-anchor="end" font-size="13">${board}</text></svg></figure>`;
}
