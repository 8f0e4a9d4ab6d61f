import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { figure } from "../../analysis/figures.ts";
import { hasChromium } from "../support/browser.ts";
import { start, workspace } from "../support/command.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

/** Notes each batch that is sent to a worker, and each count of fights that the verdict shows. */
function spy() {
  Object.assign(window, { batches: [], shown: [] });
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const [job, from] = message.argumentList.map(({ value }) => value);
    batches.push({ goblins: JSON.parse(job).scenario.foes[0].count, from });
    send.call(this, message, ...rest);
  };
  const note = ([{ target }]) => target.id === "verdict" && shown.push(Number(target.dataset.fights));
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-fights"] });
}

describe.skipIf(!hasChromium)("the app's encounter", () => {
  const open = useApp();
  const { run, json, write } = workspace();

  test("havenlab app opens on a verdict, and then its charts, on a phone in the dark", async () => {
    const server = start(["app", "--port", "0"]);
    try {
      const [address] = await once(server.child.stdout, "data");
      const { page } = await open(String(address).trim(), 390, { colorScheme: "dark" });
      await page.getByText("Who is in danger").waitFor();
      expect(await page.locator("main > *").first().getAttribute("id")).toBe("verdict");
      await page.locator("figure").first().scrollIntoViewIfNeeded();
      await page.locator("figure svg.marks .role-mark").first().waitFor();
      const colours = await page.evaluate(() =>
        [".card", "svg.marks"].map((each) => getComputedStyle(document.querySelector(each)).backgroundColor),
      );
      expect(colours).toEqual(["rgb(28, 33, 43)", "rgb(28, 33, 43)"]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      // A phone that is turned has its charts laid out anew.
      const upright = await page.locator("figure svg.marks").first().elementHandle();
      await page.setViewportSize({ width: 844, height: 390 });
      await page.locator("figure").first().scrollIntoViewIfNeeded();
      await page.waitForFunction((chart) => !chart.isConnected, upright);
    } finally {
      server.child.kill();
    }
  });

  test("an encounter built with its controls gives the command's numbers and files", async () => {
    const app = await open(await linkTo({ party: "warrior:3", foes: "goblin" }));
    const { page, click, field, unfold } = app;
    await click("Add a character");
    await field("Class of character 2").selectOption("mage");
    await click("Sheet of character 1");
    await field("Full health").fill("40");
    await field("Weapon").fill("Battle axe +1");
    await click("Number of Goblin: 1 more");
    await click("Add foes");
    await field("Search the bestiary").fill("regenerate trolls");
    await page.getByRole("button", { name: /^Troll/ }).click();
    expect(await page.locator("dialog .stat-block").innerText()).toMatch(/Health\s+70.*Regenerate.*p\. 209/s);
    await click("Add Troll");
    await click("Done");
    for (const fold of ["Scene", "Tactics", "Rulings", "Dice"]) await unfold(fold);
    await field("Fog").check();
    await field("The foes play").selectOption("cunning");
    await field("Escalation damage").fill("2");
    await field("Seed").fill("tonight");

    const file = write("built.json", {
      party: [{ class: "warrior", level: 3, health: 40, weapon: "battle-axe +1" }, "mage:3"],
      foes: "2 goblins, troll",
      scene: "fog",
      tactics: { foes: { preset: "cunning" } },
      rules: { escalationDamage: 2 },
    });
    const command = ["fight", file, "--seed", "tonight", "--fights", "400"];
    const [expected, { stdout: csv }] = await Promise.all([json(...command), run(...command, "--format", "csv")]);
    expect(await app.result()).toEqual(expected);
    for (const id of ["win", "anyDeath", "disaster"])
      expect(await page.locator(`[data-metric=${id}] b`).innerText()).toBe(figure(expected.metrics[id], "rate"));
    expect(await app.download("Download the CSV")).toBe(csv);
    const report = await app.download("Download the report");
    const text = report.replace(/<\/?span>/g, "");
    expect([text.includes(expected.verdict), report.length > 500_000]).toEqual([true, true]);
  });

  test("estimates stream in, and an edit cancels the run", async () => {
    const { page, click } = await open(await linkTo(DUEL, { fights: 50_000_000 }), 1440, { script: spy });
    await page.waitForFunction(() => shown.includes(1000));
    expect((await page.evaluate(() => shown)).slice(0, 4)).toEqual([25, 100, 400, 1000]);
    await click("Number of Goblin: 1 more");
    await page.waitForFunction(() => batches.some(({ goblins, from }) => goblins === 3 && from >= 2000));
    const sent = (await page.evaluate(() => batches)).map(({ goblins }) => goblins);
    expect(sent.lastIndexOf(2)).toBe(sent.indexOf(3) - 1);
  });

  test("a fault takes the figures away, and is shown at its entry", async () => {
    const { page, button, click, field, settled } = await open(await linkTo(DUEL), 390);
    await click("Sheet of character 1");
    await field("Weapon").fill("lnog sword");
    await page.keyboard.press("Enter");
    expect(await page.locator(".builder [role=alert]").innerText()).toMatch(/^Weapon: no weapon 'lnog sword'; did you mean long sword/);
    expect(await page.locator("[data-metric]").count()).toBe(0);
    await click("Undo: change the weapon of character 1");
    await settled("#verdict");

    // The verdict that comes back above a field leaves that field where it is.
    await page.getByRole("button", { name: /^Redo/ }).click();
    await page.evaluate(() => scrollTo({ top: 0 }));
    await field("Name of the encounter").focus();
    const before = await field("Name of the encounter").boundingBox();
    await button("Undo: change the weapon of character 1").dispatchEvent("click");
    await settled("#verdict");
    expect(Math.abs((await field("Name of the encounter").boundingBox()).y - before.y)).toBeLessThan(3);
  });

  test("by keyboard: pin it, add a foe, and step through a replay", async () => {
    const { page, button, settled } = await open(await linkTo(DUEL));
    const press = (name) => button(name).press("Enter");
    await press("Pin to compare");
    await press("Add foes");
    await page.keyboard.type("ogre");
    while ((await page.evaluate(() => document.activeElement.ariaLabel)) !== "Add Ogre") await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.textContent === "Add foes");
    await settled(".pinned");
    expect(await page.locator(".pinned").innerText()).toMatch(/against 2 × Goblin and Ogre.*the chance of a win falls by \d/s);
    await settled("#verdict");
    const [, , now] = await page.locator(".pinned tbody tr").first().locator("td, th").allInnerTexts();
    expect(now).toBe(await page.locator("[data-metric=win] b").innerText());

    await press("Replay");
    await press("Whole round");
    expect(await page.locator(".story h3").first().innerText()).toBe("Round 1");
    await page.getByRole("slider").press("End");
    expect(await page.getByRole("log").innerText()).toContain("The party wins.");
    expect((await page.locator(".board > :last-child .piece > small").allInnerTexts()).join()).toBe("dead,dead,dead,dead");

    // The widest table, of what the foes do, fits a desktop.
    await press("Tables");
    await page.getByText("What the foes do").waitFor();
    const hidden = await page.locator(".details .scrolls").evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(Math.max(...hidden)).toBe(0);
  });

  test("tuning and a suggestion each give the grade that was asked for, and make a day", async () => {
    const app = await open(await linkTo({ party: "3 warrior:2", foes: "orc" }, { fights: 2000 }));
    const { page, click } = app;
    const useFirst = () => page.getByRole("button", { name: /^Use / }).first().click();
    await click("Tune difficulty");
    await click("Difficult");
    await useFirst();
    const tuned = await app.result();
    expect([tuned.difficulty, tuned.scenario.foes.map(({ id }) => id)]).toEqual(["difficult", ["orc"]]);

    await click("Suggest foes");
    await useFirst();
    const suggested = await app.result();
    expect(suggested.difficulty).toBe("average");

    await click("Make it a day of fights");
    await click("Add foes");
    await click("Add Rat");
    await click("Done");
    await click("Earlier");
    await app.field("Rest afterwards").selectOption("short");
    expect((await app.result()).scenario.encounters).toMatchObject([
      { foes: [{ id: "rat" }], rest: "short" },
      { foes: suggested.scenario.foes },
    ]);
  });

  test("the table follows the fight, survives a reload, and gives the command's odds", async () => {
    const app = await open(await linkTo(DUEL), 390);
    const { page, click, field, settled } = app;
    await app.go("At the table");
    await page.getByRole("button", { name: /^Start the fight/ }).click();
    await field("Health of Warrior 1").fill("6");
    // By way of 4, to more than the Ogre's 45.
    await field("Health of Ogre").focus();
    await page.keyboard.type("48");
    expect(await page.getByRole("button", { name: /^Ogre/ }).innerText()).toContain("45 of 45");
    await page.keyboard.press("Tab");
    for (const name of [
      "Health of Goblin 1: 5 less",
      "Health of Goblin 1: 5 less",
      "Health of Goblin 2: 1 less",
      "Escalate, and next round",
      "Next round",
    ])
      await click(name);
    await page.reload();
    const file = write("table.yaml", await app.download("Export the file"));
    const { scenario, choices } = await json("compare", file, "--flee", "--fights", "5000");
    expect(scenario.start).toEqual({ round: 3, escalation: 1, count: 2, down: ["Goblin 1"], health: { Ogre: 45, "Goblin 2": 9 } });
    expect(scenario.party[0].currentHealth).toBe(6);
    await settled(".odds");
    const deaths = await page.locator(".odds td:last-child").evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
    expect(deaths).toEqual(choices.slice(0, 3).map(({ metrics }) => figure(metrics.anyDeath, "rate")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await page.locator(".odds").innerText()).toMatch(/What is the best move\?.*How this is worked out/s);
    for (const foe of ["Goblin 2", "Ogre"]) await field(`Health of ${foe}`).fill("0");
    expect(await page.locator(".odds .lead").innerText()).toBe("The party has won.");
  });

  test("offers what the overrides add, and sets aside what a character no longer fits", async () => {
    const overrides = {
      classes: { duelist: { like: "rogue" } },
      descriptors: { skald: { like: "bard" } },
      races: { kin: { like: "orc" } },
    };
    const skald = { class: "duelist", level: 5, race: "kin", descriptor: "skald", schools: ["heal"] };
    const party = [{ class: "rogue", level: 5, descriptor: "bard", schools: ["heal"] }];
    const { click, field, settled, desk } = await open(await linkTo({ party, foes: "ogre", overrides }), 390);
    const entry = async () => (await desk()).work.scenario.party[0];
    await click("Sheet of character 1");
    await field("Class of character 1").selectOption({ label: "Duelist" });
    await field("Race").selectOption({ label: "Kin" });
    await field("Descriptor class").selectOption({ label: "Skald" });
    await expect.poll(entry).toEqual(skald);
    await field("Level of character 1").selectOption({ label: "Lv 2" });
    await expect.poll(entry).toEqual({ class: "duelist", level: 2, race: "kin" });
    await settled("#verdict");
    await field("Level of character 1").selectOption({ label: "Lv 5" });
    await expect.poll(entry).toEqual(skald);
  });
});
