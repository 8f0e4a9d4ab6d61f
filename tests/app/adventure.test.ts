import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runFight } from "../../analysis/fight.ts";
import { figure } from "../../analysis/figures.ts";
import { runScale } from "../../analysis/scale/scale.ts";
import { scenarioOf } from "../../app/model/work.ts";
import { hasChromium } from "../support/browser.ts";
import { runner, subject } from "../support/study.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

const DUNGEON = parse(readFileSync("examples/dungeon.yaml", "utf8"));

/** A tap, and a second in the same place. */
async function doubleTap({ page }, button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
}

describe.skipIf(!hasChromium)("an adventure in the app", () => {
  const open = useApp();

  test("the example dungeon can be built with the controls alone", { timeout: 300_000 }, async () => {
    const app = await open(await linkTo({ party: DUNGEON.party }, { fights: 1 }), 390);
    const { page } = app;
    // Straight to the control, since waiting for the page to hold still costs more than the steps do.
    const press = (selector) => page.locator(selector).first().dispatchEvent("click");
    const click = (name) => press(`button[aria-label="${name}"], button:text-is("${name}")`);
    const unfold = (title) => press(`details:not([open]) > summary:has(b:text("${title}"))`);
    const control = (label) => page.locator(`label:text-is("${label}") + :is(input, select, textarea)`).last();
    const set = async (values) => {
      for (const [label, value] of Object.entries(values)) {
        if (value === true) await press(`label:text-is("${label}")`);
        else if (Array.isArray(value)) await control(label).selectOption(value[0], { force: true });
        else
          await control(label)
            .fill(String(value))
            .then(() => control(label).blur());
      }
    };
    const add = async (...names) => {
      await click("Add foes");
      for (const name of names) await click(`Add ${name}`);
      await click("Done");
    };
    const row = (name) => press(`.group button.named:has(b:text-is("${name}"))`);
    const chip = (legend, name) => press(`fieldset:has(> legend:text-is("${legend}")) button:text-is("${name}")`);
    let at = 0;
    const room = async (...foes) => {
      const { name, notes } = DUNGEON.encounters[at++];
      if (at > 2) await click("Add an encounter");
      else await click(`Encounter ${at}`);
      await unfold("When it happens");
      await unfold("More of its own");
      await set({ "Its name": name, ...(notes && { Notes: notes }) });
      if (foes.length > 0) await add(...foes);
    };
    const restAfter = async (values) => {
      await click("Add an encounter");
      await click(`${at}. ${DUNGEON.encounters[at - 1].name}`);
      await set(values);
      await click(`Encounter ${at + 1}`);
      await click("Remove it");
    };

    await set({ "Name of the encounter": DUNGEON.name });
    await click("Make it a day of fights");
    for (const fold of ["Traps and hazards", "Objective", "The whole day"]) await unfold(fold);
    await set({ "Turn back with health below": "2/3", "Turn back after deaths": 2 });

    await room("Goblin", "Orc");
    await row("Goblin");
    await set({ "Number, as dice": "1D4 + 4" });
    await click("Number of Goblin: 1 more");
    await row("Orc");
    await unfold("When they arrive");
    await set({ "In round": 3, "Number of Orc": 6 });

    await room();
    await click("Add a trap of your own");
    await set({
      "Name of the trap": "Falling sacks",
      Damage: 14,
      "Kind of damage": ["blunt"],
      "PER to notice it": 11,
      "DEX to disarm it": 10,
    });
    await restAfter({ "Rest afterwards": ["short"] });

    const prowling = { "It interrupts the rest before it": true, "On the table": "Prowlers", "Chance that it happens": "1 in 4" };
    await room("Wolf");
    await row("Wolf");
    await set({ ...prowling, "Number, as dice": "2d4" });
    await room("Hobgoblin");
    await set({ ...prowling, "Number of Hobgoblin": 5 });

    await room("Hobgoblin");
    await unfold("Rulings here");
    await set({
      "Number of Hobgoblin": 9,
      "On the route": "The water",
      "Slick floor": true,
      "Hold out for rounds": 4,
      Escalation: ["off"],
    });
    await room("Orc", "Ogre", "Ogre", "Ogre");
    await unfold("Tactics of the foes here");
    await set({ "Number of Orc": 5, "On the route": "The loft", Pit: true, "Break at health, in %": 25 });
    await room("Troll");
    await set({ "Chance that it happens": "1/3" });

    await room("Orc");
    await click("Add allies for this encounter only");
    await click("Add NPC rogue");
    await click("Done");
    // The objective follows him through a new level and a new name.
    await chip("Protect", "Level 3 Rogue");
    await row("Level 3 Rogue");
    await set({ Level: 2, Name: "The miller", "Number of Orc": 8 });
    await restAfter({ "Rest afterwards": ["short"], "Rest only with health below": "75" });

    await room("Ogre", "Troll", "Goblin");
    await row("Troll");
    await unfold("When they arrive");
    await set({ Name: "The Thing Beneath", "A named foe": true, "After the fall of": ["Ogre"] });
    await row("Ogre");
    await set({ Name: "Pond Witch", "A named foe": true, "Health of each": 50 });
    await row("Goblin");
    await unfold("When they arrive");
    await set({ "At half health of": ["Pond Witch"], "After escalation": 1, "Be done by round": 8, "Number of Goblin": 4 });
    await chip("Slay", "The Thing Beneath");

    // The file says "goblins" where the app says "goblin".
    const singular = JSON.stringify(scenarioOf(DUNGEON))
      .replace("wolves", "wolf")
      .replace(/("monster":"\w+)s"/g, '$1"');
    expect((await app.desk()).work.scenario).toEqual(JSON.parse(singular));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("the verdict answers the objective first, and a quarry who is removed leaves no fault", async () => {
    const app = await open(await linkTo({ ...DUEL, allies: "wolf", objective: { slay: "Ogre", within: 3 } }, { fights: 200 }));
    const { metrics } = await app.result();
    const text = await app.page.locator("#verdict > div").first().innerText();
    expect(text.split("\n")[0]).toBe(`Can they slay Ogre by the end of round 3? In ${figure(metrics.win, "rate")} of fights.`);
    expect(text).toMatch(new RegExp(`Objective missed\\s+${figure(metrics.failed, "rate")}.*Ally\\s+Falls\\s+Wolf`, "s"));
    await app.click("Remove Ogre");
    await app.page.getByText("Ogre is gone").waitFor();
    expect((await app.result()).scenario.objective).toEqual({ within: 3 });
  });

  test("the table plays a day, and its odds are the engine's for the file that it exports", async () => {
    const encounters = [{ foes: ["1d2 rats", { monster: "orc", arrives: { falls: "Rats" } }] }, { foes: "2 ogres" }];
    const app = await open(await linkTo({ party: "2 warrior:2", encounters }, { fights: 1 }), 390);
    const { page, field } = app;
    const choose = (name) => app.button(name).press("Enter");
    await app.go("At the table");
    await page.getByRole("button", { name: /^Start the day/ }).click();
    await choose("1");
    await field("Health of Warrior 1").fill("6");
    await field("Health of Rat").fill("0");
    expect(await page.locator(".plot").innerText()).toContain("Orc due as round 2 begins");
    await choose("Next round");
    await field("Health of Orc").fill("0");
    await choose("Leave this room");
    await app.settled(".prospects");
    const file = parse(await app.download("Export the file"));
    const { metrics } = await runFight(subject(file).loaded, runner, { fights: 2000 });
    expect(await page.locator(".prospects [data-metric=win] b").innerText()).toBe(figure(metrics.win, "rate"));
    await choose("Go on");
    expect([await field("Health of Warrior 1").inputValue(), await field("Health of Ogre 2").inputValue()]).toEqual(["6", "45"]);
  });

  test("scaling gives the library's rows, and the handout is a page to print", async () => {
    const scenario = { name: "<b>Ford</b>", party: "2 warrior", foes: "2 goblins" };
    const app = await open(await linkTo(scenario, { fights: 25 }));
    await app.click("Scale it");
    const players = app.page.getByRole("group", { name: "Players" });
    for (const size of ["4", "5", "6"]) await players.getByRole("button", { name: size }).click();
    await app.click("Find the changes");
    await app.settled(".plan");
    const { verdict } = await runScale(subject(scenario), runner, { players: [3] });
    expect(await app.page.getByRole("dialog").innerText()).toContain(verdict);
    await app.click("Done");
    await app.click("Print a handout");
    for (const size of ["3", "4", "5", "6"]) await players.getByRole("button", { name: size }).click();
    await app.click("Write the handout");
    expect(await app.download("Save the page")).toMatch(/<h1>&#60;b&#62;Ford.*Goblin/s);
  });

  test("a double tap removes one encounter, a name is for one of a row, a tap after typing is not lost, and a bad weapon is marked", async () => {
    const escorted = { party: "2 warrior", encounters: ["rat", "orc", "wolf", "ogre"], objective: { protect: ["Warrior"] } };
    const app = await open(await linkTo(escorted, { fights: 1 }), 390);
    await doubleTap(app, app.button("Remove it"));
    await app.click("Sheet of character 1");
    await app.field("Name").pressSequentially("Ada");
    await app.field("Add an item").fill("healing potion");
    await app.click("Add a character");
    const { party, encounters, objective } = (await app.desk()).work.scenario;
    expect([encounters.length, party.length, objective.protect]).toEqual([3, 3, ["Ada", "Warrior 1"]]);
    expect(party.slice(0, 2)).toEqual([{ class: "warrior", name: "Ada", items: ["healing potion"] }, { class: "warrior" }]);
    await app.field("Weapon").fill("banana");
    await app.page.keyboard.press("Enter");
    await app.page.locator("input[aria-invalid=true]").waitFor();
    expect(await app.page.locator("main").innerText()).not.toMatch(/party\.0|'havenlab /);
  });
});
