// A document of another tool's, with our package and our filter beside it.
import fs from "node:fs";
import path from "node:path";
import { build, folder, read, root, sample, spaced, spawn, succeeded } from "./support.js";

const env = { ...process.env, PATH: `${build}:${process.env.PATH}` };

export function project(files = {}) {
  const cwd = folder(files);
  for (const name of ["marienbad.sty", "marienbad.lua"])
    fs.copyFileSync(path.join(root, "templates", name), path.join(cwd, name));
  fs.cpSync(sample("tools"), cwd, { recursive: true, force: false });
  return cwd;
}
export const tool = (cwd, line) =>
  spawn(line.split(" ")[0], line.split(" ").slice(1), { cwd, env });
export const textOf = (cwd, name) =>
  spaced(succeeded(tool(cwd, `pdftotext ${name} -`)).normalize());
export const edit = (cwd, name, from, to) =>
  fs.writeFileSync(path.join(cwd, name), read(cwd, name).replace(from, to));
export const count = (text, part) => text.split(part).length - 1;
