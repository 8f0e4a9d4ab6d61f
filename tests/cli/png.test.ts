import { spawnSync } from "node:child_process";
import { afterEach, expect, test, vi } from "vitest";
import { toPng } from "../../cli/png.ts";
import { start, workspace } from "../support/command.ts";

const hasFont = process.env.HAVENLAB_HAS_CJK_FONT !== undefined || spawnSync("fc-list", [":lang=zh"]).stdout?.length > 0;
const { path, write } = workspace();
const png = (line) =>
  Buffer.from(toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="200" height="30"><text y="20">${line}</text></svg>`));
const listen = () => vi.spyOn(process.stderr, "write").mockReturnValue(true);
afterEach(() => vi.restoreAllMocks());

// Two boxes look alike, and two letters do not.
test.skipIf(!hasFont).each([
  ["鬼", "森"],
  ["ゴ", "リ"],
  ["마", "법"],
  ["鬼 fights a griffin", "森 fights a griffin"],
])("%s is drawn from the machine's fonts, with no warning", (one, other) => {
  const stderr = listen();
  expect(png(one).equals(png(other))).toBe(false);
  expect(stderr).not.toHaveBeenCalled();
});

test.skipIf(!hasFont)("a letter that no font has is named, and does not spoil the rest of its line", () => {
  const stderr = listen();
  expect(png("鬼 fights \u0378").equals(png("森 fights \u0378"))).toBe(false);
  expect(stderr).toHaveBeenCalledWith(expect.stringContaining("boxes or gaps for \u0378, which"));
});

// Only Linux finds its fonts through FONTCONFIG_FILE.
test.skipIf(process.platform !== "linux")("without the machine's fonts, a plain PNG keeps its bytes and CJK gets a warning", async () => {
  const bare = { ...process.env, FONTCONFIG_FILE: write("fonts.conf", `<fontconfig><dir>${path("none")}</dir></fontconfig>`) };
  const draw = (name, env) => {
    const file = write(`${name}.json`, { name, party: "warrior", foes: "goblin" });
    return start(["fight", file, "--fights", "50", "--chart", "outcomes", "--format", "png"], { env }).done;
  };
  const [usual, plain, cjk] = [await draw("Ærø Дракон", process.env), await draw("Ærø Дракон", bare), await draw("赤鬼", bare)];
  expect(usual.stdout).toMatch(/^.PNG/);
  expect(plain.stdout === usual.stdout).toBe(true);
  expect(plain.stderr).not.toContain("boxes");
  expect(cjk.stderr).toContain("warning: The PNG has boxes or gaps for 赤 鬼, which no font on this machine can draw.");
});
