import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

const COMPANY = {
  party: [{ class: "warrior", level: 3, weapon: "Frostbrand" }],
  allies: "2 war pups",
  foes: "wisp",
  items: [{ name: "Frostbrand", weapon: "long-sword +1" }],
  bestiary: [
    { name: "Pup", monster: "dog" },
    { name: "War Pup", monster: "Pup", health: 21 },
    { name: "Wisp", monster: "rat" },
  ],
};

describe.skipIf(!hasChromium)("putting one piece of work in the place of another", () => {
  const open = useApp();

  test("a saved party has its allies and homebrew: when used, when exported, and in a new encounter", async () => {
    const app = await open(await linkTo(COMPANY));
    const { click, go } = app;
    const company = async (each) => {
      const { party, allies, items } = (await each.result()).scenario;
      return { party, allies, items };
    };
    const original = await company(app);
    expect(original).toMatchObject({ allies: [{ name: "War Pup", health: 21, count: 2 }], items: [{ name: "Frostbrand" }] });
    await app.save("Save party", "Ours");
    expect((await app.shelf()).parties[0].item.bestiary).toEqual(COMPANY.bestiary.slice(0, 2));
    await app.follow(await linkTo(DUEL));
    await app.field("Use a saved party").selectOption("Ours");
    expect(await company(app)).toEqual(original);

    await go("Saved");
    const exported = fileOf("ours.yaml", await app.download("Export: Ours"));
    await click("New encounter");
    expect((await app.desk()).work.scenario).toEqual((await app.shelf()).parties[0].item);
    await app.follow(await linkTo(DUEL));
    await go("Saved");
    await app.choose(exported);
    await app.button("Remove War Pup").waitFor();
    expect(await company(app)).toEqual(original);
  });

  test("Add to the day asks about allies, and says what the day does not take", async () => {
    const app = await open(await linkTo({ ...COMPANY, rules: { escalation: "off" } }));
    await app.save("Save", "Marsh");
    await app.follow(await linkTo(DUEL));
    const add = async (answer) => {
      await app.go("Saved");
      await app.click("Add to the day: Marsh");
      expect(await app.page.getByRole("dialog").innerText()).toContain("2 × War Pup");
      await app.click(answer);
      await app.page.getByText("The day keeps its own party and rulings").waitFor();
      const { allies, encounters } = (await app.result()).scenario;
      return [allies.map(({ health }) => health), encounters[1].foes[0].name];
    };
    expect(await add("Leave them out")).toEqual([[], "Wisp"]);
    await app.click("Undo: add Marsh to the day");
    expect(await add("Bring them for the whole day")).toEqual([[21], "Wisp"]);
  });

  test("every way of replacing an encounter leaves a copy", async () => {
    const app = await open(await linkTo({ party: "mage", foes: "rat" }));
    const { click, go, field } = app;
    await app.save("Save party", "Ours");
    await go("Monsters");
    await click("New monster");
    const battle = { system: "birthright-battle", attacker: "2 knights", defender: "3 pikemen" };
    const steps = (view, button) => () => go(view).then(() => click(button));
    const unfolded = (fold, then) => () => app.unfold(fold).then(then);
    const ways = [
      [DUEL, steps("Saved", "Use: Ours")],
      [DUEL, () => field("Use a saved party").selectOption("Ours")],
      [battle, steps("Saved", "Use: Ours")],
      [battle, steps("Monsters", "Add to the encounter")],
      [{ party: "warrior", encounters: ["rat", "ogre"] }, () => click("Remove it")],
      [{ ...DUEL, start: { round: 3 } }, () => click("Play it from round 1")],
      [{ ...DUEL, overrides: { escalation: { die: 8 } } }, unfolded("Rulings", () => click("Back to the defaults"))],
      [DUEL, unfolded("As text", () => field("The scenario as YAML").fill("party: rogue\nfoes: wolf"))],
      [{ ...DUEL, party: [{ class: "mage", health: 9 }] }, () => click("Sheet of character 1").then(() => click("Clear the sheet"))],
    ];
    for (const [index, [scenario, replace]] of ways.entries()) {
      await app.follow(await linkTo({ ...scenario, name: `Way ${index}` }, { fights: 25 }));
      const { work } = await app.desk();
      await replace();
      expect((await app.desk()).work).not.toEqual(work);
      expect((await app.shelf()).recent[0]).toEqual({ name: `Way ${index}`, item: work });
    }
  });

  test("an ended fight can be resumed after a reload, and a pin that is dropped is kept", async () => {
    const app = await open(await linkTo({ ...DUEL, name: "Ford" }));
    const { click, go } = app;
    await click("Pin to compare");
    await click("Remove Ogre");
    const { pinned, work } = await app.desk();
    await click("Go back to it");
    await click("Remove Goblin");
    await click("Unpin");
    expect((await app.shelf()).recent.map(({ item }) => item)).toEqual([pinned, work]);
    await go("At the table");
    await app.startFight();
    await app.field("Health of Ogre").fill("7");
    await click("End this fight, to start another");
    await app.page.reload();
    await go("Saved");
    await click("Resume: Ford");
    expect(await app.field("Health of Ogre").inputValue()).toBe("7");
  });

  test("a stored fight that cannot be played is not hidden, and is kept when it is ended", async () => {
    const table = { scenario: { party: [{ class: "mage" }], foes: [{ monster: "no such beast" }] } };
    const desk = JSON.stringify(JSON.stringify({ formatVersion: 1, work: table, table }));
    const app = await open("#table", 390, { script: `if (origin !== "null") localStorage["havenlab-open"] = ${desk}` });
    await app.click("End it");
    expect((await app.shelf()).recent).toMatchObject([{ item: table, fight: true }]);
  });

  test("an encounter remembers the name that it was saved under", async () => {
    const app = await open(await linkTo(DUEL));
    await app.save("Save", "The ford");
    await app.click("Number of Ogre: 1 more");
    await app.page.reload();
    await app.click("Save");
    expect(await app.page.getByRole("dialog").getByLabel("Name").inputValue()).toBe("The ford");
    await app.click("Replace");
    expect((await app.shelf()).encounters).toMatchObject([{ name: "The ford", item: { scenario: { foes: [{}, { count: 2 }] } } }]);
  });
});
