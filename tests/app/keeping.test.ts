import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { workspace } from "../support/command.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

describe.skipIf(!hasChromium)("what the app keeps and shares", () => {
  const open = useApp();
  const { json, write } = workspace();

  test("a monster is rated as it is typed, its name stays text, and a link carries it whole", async () => {
    const app = await open(await linkTo(DUEL, { seed: "shared", fights: 2000 }));
    const { page, click, field, settled } = app;
    const rating = async () => (await settled(".measured")) && Number(/[\d.]+/.exec(await page.locator(".rating b").innerText()));
    await app.go("Monsters");
    await click("New monster");
    await field("Name").fill(HOSTILE);
    await page.keyboard.press("Enter");
    // A new monster has the stats of the yardstick of HD 3.
    const plain = await rating();
    expect(Math.abs(plain - 3)).toBeLessThan(0.6);
    await field("Attk").fill("13");
    expect(await rating()).toBeGreaterThan(plain + 0.6);

    await click("Add to the encounter");
    const mine = await app.result();
    expect(mine.scenario.foes[2]).toMatchObject({ name: HOSTILE, attk: 13 });
    const drawn = page.locator("figure", { hasText: "What brings the party down" });
    await drawn.scrollIntoViewIfNeeded();
    await drawn.locator(".role-mark path[aria-label*='<img']").first().hover({ force: true });
    await page.locator("#vg-tooltip-element", { hasText: HOSTILE }).waitFor();
    for (const tab of ["Replay", "Tables", "Assumptions"]) {
      await click(tab);
      expect([await page.locator(".details").innerText(), await page.locator("img").count()]).toEqual([
        expect.stringContaining(HOSTILE),
        0,
      ]);
    }

    await click("Share");
    await page.waitForFunction(() => document.querySelector("dialog textarea").value !== "");
    const friend = await open(await field("The link").inputValue());
    expect(await friend.result()).toEqual(mine);
    await friend.go("At the table");
    await friend.page.getByRole("button", { name: /^Start the fight/ }).click();
    await friend.field(`Health of ${HOSTILE}`).waitFor();
    expect(await friend.page.locator("img").count()).toBe(0);
  });

  test("a reload keeps everything, and a damaged link or file loses nothing", async () => {
    const app = await open(await linkTo(DUEL));
    const { page, click, stored } = app;
    await app.save("Save party", "The Two");
    await app.save("Save", "The bridge");
    await click("Number of Ogre: 1 more");
    const before = await app.result();
    await page.reload();
    expect(await app.result()).toEqual(before);

    const kept = () => Promise.all(["havenlab-saved", "havenlab-open"].map(stored));
    const whole = await kept();
    const complaint = async () => {
      const text = await page.getByRole("alert").innerText();
      await click("Dismiss");
      return text;
    };
    await page.goto(page.url().replace(/#.*/, (await linkTo({ ...DUEL, foes: "troll" })).slice(0, -9)));
    expect(await complaint()).toContain("the link is damaged or cut short");
    await app.go("Saved");
    await app.choose([fileOf("good.yaml", "- { name: Imp, monster: goblin }"), fileOf("bad.yaml", "party: warrior\nfoes: gobiln")]);
    expect(await complaint()).toMatch(/Nothing was opened: bad\.yaml:2.*did you mean goblin/);
    expect(await kept()).toEqual(whole);

    await click("Open: The bridge");
    expect((await app.result()).scenario.foes[1].count).toBe(1);
    await app.go("Saved");
    expect(await page.getByRole("region", { name: "Recently replaced" }).innerText()).toContain("2 × Ogre");
    expect(await page.getByRole("region", { name: "Parties" }).innerText()).toContain("The Two");
  });

  test("the command's files come in, go out again, and back up", async () => {
    const app = await open(await linkTo(DUEL));
    await app.go("Saved");
    await app.choose(["tonight.yaml", "our-party.yaml", "homebrew/monsters.csv"].map((name) => `examples/${name}`));
    await app.page.getByText("Opened tonight.yaml").waitFor();
    await app.save("Save party", "Ours");
    await app.save("Save", "The mill at night");
    await app.go("Saved");
    const exported = async (name, button) => write(name, await app.download(button));
    const flags = [
      "--party",
      await exported("party.yaml", "Export the characters: Ours"),
      "--bestiary",
      await exported("monsters.yaml", "Export all monsters"),
    ];
    const scenario = await exported("mill.yaml", "Export: The mill at night");
    const examples = `${process.cwd()}/examples`;
    const fight = (...given) => json("fight", ...given, "--allies", "marsh imp", "--fights", "20");
    const [ours, theirs] = await Promise.all([
      fight(scenario, ...flags),
      fight(`${examples}/tonight.yaml`, "--bestiary", `${examples}/homebrew/monsters.csv`),
    ]);
    expect(ours).toEqual(theirs);
    const whole = await json("fight", await exported("whole.yaml", "Export: Ours"), "--foes", "rat", "--fights", "20");
    const { party, allies } = (await json("fight", scenario, "--fights", "20")).scenario;
    expect([whole.scenario.party, whole.scenario.allies, allies.length]).toEqual([party, allies, 2]);

    const backup = await app.download("Back up everything");
    const elsewhere = await open("#saved");
    await elsewhere.choose(fileOf("backup.json", backup));
    await elsewhere.button("Open: The mill at night").waitFor();
    const { desk, ...saved } = JSON.parse(backup);
    expect([await elsewhere.shelf(), desk.work]).toEqual([saved, saved.encounters[0].item]);
  });

  test("a Birthright file opens, and reruns as its text is edited", async () => {
    const app = await open("#saved", 390);
    await app.choose(fileOf("ford.yaml", "system: birthright-battle\nattacker: 2 knights\ndefender: 3 pikemen"));
    const text = app.field("The scenario as YAML");
    await app.unfold("As text");
    await app.unfold("Dice");
    await app.field("Battles to play").selectOption("2000");
    await text.fill((await text.inputValue()).replace("count: 3", "count: 4"));
    await app.page.reload();
    expect(await app.result()).toEqual(await json("fight", "--attacker", "2 knights", "--defender", "4 pikemen", "--fights", "2000"));
    await app.click("Replay");
    expect(await app.page.locator(".picture").innerText()).toContain("D4 Pik 2/2");
    await app.unfold("As text");
    await text.fill("seasons: 2\nregents: { name: A, class: lord, bloodline: 9 }\nprovinces: { name: P, level: 3, ruler: A }");
    expect((await app.result()).metrics.regency.value).toBe(6);
    const barony = await app.page.locator("main").innerText();
    expect(barony).toMatch(/6 RP.*2,000 runs.*Whole season/s);
    expect(barony).not.toMatch(/\b(fights?|rounds?)\b/i);
    await text.fill("system: birthright-skirmish\nparty: 2 fighter:2\nfoes: 3 orogs");
    const skirmish = ["--system", "birthright-skirmish", "--party", "2 fighter:2", "--foes", "3 orogs"];
    expect(await app.result()).toEqual(await json("fight", ...skirmish, "--fights", "2000"));
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("what a later version stored is never written over", async () => {
    const later = JSON.stringify({ formatVersion: 3, campaigns: [] });
    const app = await open(await linkTo(DUEL), 1440, {
      script: `if (origin !== "null") localStorage.setItem("havenlab-saved", ${JSON.stringify(later)})`,
    });
    expect(await app.page.getByRole("alert").innerText()).toContain("from a later havenlab");
    await app.save("Save", "New");
    await app.page.getByText("Not saved. What this browser has stored cannot be read.").waitFor();
    await app.click("Close");
    expect(await app.stored("havenlab-saved")).toBe(later);
    expect(await app.download("Download it and start afresh")).toBe(later);
    await app.save("Save", "New");
    expect(JSON.parse(await app.stored("havenlab-saved")).encounters).toMatchObject([{ name: "New" }]);
  });
});
