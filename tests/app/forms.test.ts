import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { linkTo, useApp } from "./support.ts";

describe.skipIf(!hasChromium)("forms", () => {
  const open = useApp();
  const type = async (field, text) => {
    await field.fill(text);
    await field.blur();
  };

  test("a pasted block lists its rider, which a form turns into a poison bite", async () => {
    const { page, click, field, shelf } = await open("#monsters", 390);
    const block = readFileSync("examples/homebrew/mire-stalker.txt", "utf8");
    await click("Paste a stat block");
    await field("The stat block").fill(block.replace("41", "10 per head"));
    expect(await page.getByRole("alert").innerText()).toContain("Line 3: Mire Stalker: Health: cannot read '10 per head'");
    await field("The stat block").fill(block);
    expect(await field("Warnings").innerText()).toContain("Poison in Dmg");
    await click("Keep this monster");
    await click("Write Poison in Dmg");
    await field("DN").fill("13");
    await click("Save the ability");
    await type(field("Name of attack 3"), "fang");
    const poison = { on: ["hit"], with: "fang", do: [{ save: { sta: 13 }, fail: [{ damage: "1d6", type: ["poison"] }] }] };
    expect((await shelf()).monsters[0].abilities).toEqual(["Regenerate (Troll)", { name: "Poison", rules: [poison] }]);
    await page.reload();
    await click("Edit Poison");
    expect([await field("DN").inputValue(), await field("With which attack").inputValue()]).toEqual(["13", "fang"]);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(390);
  });

  test("Birthright's forms change what they show, and keep the rest", async () => {
    const kept = { rules: { woundPoints: true }, expect: { win: { min: 0.5 } } };
    const foes = [{ monster: "orog", regeneration: 2 }];
    const app = await open(await linkTo({ system: "birthright-skirmish", party: "fighter:2", foes, ...kept }, { fights: 20 }), 390);
    const { page, click, field, desk } = app;
    await click("Number of Orog: 1 more");
    await field("Party").getByRole("button", { name: "Add a character" }).click();
    await field("Class").selectOption("cleric");
    await app.unfold("More");
    await type(field("Weapon"), "spoon");
    expect(await page.getByRole("alert").innerText()).toContain("Not applied: no weapon 'spoon'");
    await type(field("Weapon"), "+1 mace");
    expect((await desk()).work.scenario).toEqual({
      system: "birthright-skirmish",
      party: [
        { class: "fighter", level: 2 },
        { class: "cleric", level: 1, weapon: "heavy-mace +1" },
      ],
      foes: [{ ...foes[0], count: 2 }],
      ...kept,
    });

    await app.go("Saved");
    await field("New in Birthright").selectOption("Realm");
    await page.getByRole("button", { name: /^Aldric/ }).click();
    await type(field("Name"), "Elin");
    await click("Add a unit");
    await field("Unit").selectOption("Archers");
    expect((await desk()).work.scenario).toMatchObject({
      regents: [{ name: "Elin", units: [{ count: 2 }, { unit: "Archers" }] }],
      provinces: [{ ruler: "Elin", law: { Elin: 3 } }],
    });
    expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(390);
  });
});
