// Writes small .xlsx workbooks, part by part.
import zlib from "node:zlib";

/** @param {Array<[2 | 4, number]>} fields little-endian numbers, each after its size */
function packed(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** @param {Record<string, string>} parts */
export function zip(parts) {
  const files = [];
  const directory = [];
  for (const [path, text] of Object.entries(parts)) {
    const name = Buffer.from(path);
    const gzip = zlib.gzipSync(text); // a deflated stream, then its checksum and size
    const data = gzip.subarray(10, -8);
    const common = Buffer.concat([
      packed([2, 20], [2, 0], [2, 8], [4, 0]),
      gzip.subarray(-8, -4),
      packed([4, data.length], [4, Buffer.byteLength(text)], [2, name.length], [2, 0]),
    ]);
    const place = packed([2, 0], [2, 0], [2, 0], [4, 0], [4, Buffer.concat(files).length]);
    directory.push(packed([4, 0x02014b50], [2, 20]), common, place, name);
    files.push(packed([4, 0x04034b50]), common, name, data);
  }
  const [body, index] = [files, directory].map((pieces) => Buffer.concat(pieces));
  const count = Object.keys(parts).length;
  const end = packed(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, index.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, index, end]);
}

/** @param {Array<[string, string]>} links the type and the target of each */
const relationships = (...links) =>
  `<Relationships>${links
    .map(([type, target], id) => `<Relationship Id="r${id}" Type="x/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/**
 * Style 1 is a date, and style 2 pads to five digits. The table follows a hidden sheet, a chart and
 * an empty sheet.
 * @param {string} rows the XML of the table's rows
 * @param {{strings?: string[], prolog?: string, columns?: string, slash?: string}} more
 */
export const workbook = (rows, { strings = [], prolog = "", columns = "", slash = "/" } = {}) =>
  zip({
    "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Old" state="hidden" r:id="r0"/><sheet name="Chart" r:id="r4"/><sheet name="Empty" r:id="r5"/><sheet name="New" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      ["worksheet", "sheet1.xml"],
      ["worksheet", "/xl/sheet2.xml"],
      ["sharedStrings", "strings.xml"],
      ["styles", "styles.xml"],
      ["chartsheet", "chart.xml"],
      ["worksheet", "empty.xml"],
    ),
    "xl/chart.xml": "<chartsheet/>",
    "xl/empty.xml": `<worksheet><cols><col min="1" max="9" hidden="1"/></cols><sheetData><row><c/></row></sheetData></worksheet>`,
    "xl/strings.xml": `<sst>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    [`xl${slash}sheet2.xml`]: `${prolog}<worksheet><cols>${columns}</cols><sheetData>${rows}</sheetData></worksheet>`,
  });

/** @param {Array<string | number>} cells numbers, texts, or the XML of whole cells */
export const row = (...cells) =>
  `<row>${cells
    .map((cell) => {
      if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
      return cell.startsWith("<") ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
    })
    .join("")}</row>`;
