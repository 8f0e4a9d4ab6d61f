// Fails on a circle of run-time imports that passes through a folder, at any depth. Usage: node circles.mjs [ROOT]
// Files of one folder may import each other, since some rules set each other off.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { parseSync, Visitor } from "rolldown/utils";

const root = process.argv[2] ?? ".";
const read = (name) => readFileSync(join(root, name), "utf8");
const files = JSON.parse(read("tsconfig.json"))
  .include.flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name).replaceAll(sep, "/")))
  .filter((name) => /\.tsx?$/.test(name))
  .sort();

/** `import type` leaves nothing at run time, but `import { type A }` still loads its file. */
function importsOf(file) {
  const { program, errors } = parseSync(file, read(file));
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const names = [];
  const note = ({ source, importKind, exportKind }) => (importKind ?? exportKind) !== "type" && names.push(source?.value);
  new Visitor({ ImportDeclaration: note, ImportExpression: note, ExportNamedDeclaration: note, ExportAllDeclaration: note }).visit(program);
  return names.filter((name) => name?.startsWith(".")).map((name) => posix.join(posix.dirname(file), name));
}

/** An import counts between the two files or folders where its paths part. For each such pair, one import is kept to show. */
const edges = new Map();
for (const file of files)
  for (const target of importsOf(file)) {
    const paths = [file.split("/"), target.split("/")];
    const depth = paths[0].findIndex((part, index) => part !== paths[1][index]) + 1;
    const [from, to] = paths.map((parts) => parts.slice(0, depth).join("/"));
    edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
  }

/** The imports of the shortest circle through `start`, if there is one. */
function circleThrough(start) {
  const routes = new Map([[start, []]]);
  for (const [from, route] of routes)
    for (const [to, example] of edges.get(from) ?? []) {
      if (to === start) return [...route, example];
      if (!routes.has(to)) routes.set(to, [...route, example]);
    }
  return undefined;
}

const folders = [...edges.keys()].filter((name) => !files.includes(name));
const circles = new Map(folders.map(circleThrough).flatMap((circle) => (circle ? [[circle.toSorted().join(), circle]] : [])));
for (const circle of circles.values()) console.log(`A circle of imports:\n  ${circle.join("\n  ")}`);
console.log(`Checked ${files.length} files for circles of imports, and found ${circles.size}.`);
if (circles.size > 0) process.exitCode = 1;
