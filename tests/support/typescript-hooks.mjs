// Lets Node load our TypeScript by itself. Vitest's own loader turns imports into getters, and the engine runs five times slower.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TsconfigCache, transformSync } from "rolldown/utils";

const tsconfigs = new TsconfigCache();

export function load(url, context, nextLoad) {
  if (url.endsWith("?raw"))
    return { format: "module", source: `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))}`, shortCircuit: true };
  if (!url.startsWith("file:") || !/\.tsx?$/.test(new URL(url).pathname)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const text = readFileSync(path, "utf8")
    // A run that proves long, as any may on a busy machine, starts workers, and those are always the built ones.
    .replace('"./node.worker.cjs"', '"../dist/node.worker.cjs"')
    // Left as it is, the compiler would escape this in a template with a helper that only a bundle has.
    .replaceAll("</script", "<\\/script");
  const { code, map, errors } = transformSync(path, text, { sourcemap: true }, tsconfigs);
  if (errors.length > 0) throw new SyntaxError(errors.map(({ message }) => message).join("\n"));
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`;
  return { format: "module", source, shortCircuit: true };
}
