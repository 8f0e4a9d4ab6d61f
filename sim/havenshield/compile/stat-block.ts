// A stat block's numbers and attacks, into its kind.
import { maskOf } from "../../bits.ts";
import { PLAIN } from "../../dice/pair.ts";
import type { Monster } from "../bestiary/monster.ts";
import type { Attack, Cause } from "../encounter/abilities.ts";
import type { Kind } from "../encounter/kind.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { SCENE } from "../terms/scene.ts";
import { HARM, HARMFUL_NATURES, IS, SIZES } from "../terms/tags.ts";
import { compileAmount } from "../vocabulary/amounts.ts";
import type { Compiler } from "./compiler.ts";

/** 7 + the DEX that p. 62 asks the GM to estimate from size, from Tiny to Gargantuan. */
const AMBUSH_DN_BY_SIZE = [11, 10, 9, 8, 7, 6];

const WIELDED = /weapon|sword|axe|spear|club|mace|hammer|dagger|bow|glaive|whip|flail|staff|trident|scimitar|scythe|lance/i;

export function plainAttack(compiler: Compiler, name: string, cause: Cause): Attack {
  return {
    name,
    nameId: compiler.intern(name),
    attk: 0,
    damage: 0,
    times: 1,
    minimum: compiler.rules.minimumDamage,
    tags: HARM.weapon | HARM.melee,
    range: 0,
    area: 0,
    ignoresAp: false,
    routine: true,
    escalates: true,
    mayCrit: true,
    varies: false,
    simple: false,
    edge: PLAIN,
    onHit: null,
    cause,
  };
}

export function copyStats(compiler: Compiler, kind: Kind, block: Monster): void {
  const { fly = 0, swim = 0, burrow = 0, tags = [] } = block;
  const armed = block.attacks.some((name) => WIELDED.test(name)) || (block.kind === "npc" && block.attacks[0] !== "magic blast");
  kind.level = Math.floor(block.hd);
  kind.size = SIZES.indexOf(block.size);
  kind.tags = maskOf(IS, tags) | (armed ? IS.armed : 0) | (block.shieldBonus ? IS.shielded : 0);
  kind.deals = kind.nature = maskOf(
    HARM,
    HARMFUL_NATURES.filter((tag) => tags.includes(tag)),
  );
  kind.scores = ATTRIBUTES.map((name) => block.scores?.[name] ?? (kind.level + 1) >> 1);
  // Arithmetic on an HD of 1/2 makes V8 store whole numbers as doubles, and one of those slows every combatant.
  kind.health = block.health | 0;
  kind.rollHealth = block.healthRoll === undefined ? null : compileAmount(block.healthRoll);
  kind.defense = block.defense | 0;
  kind.magDefense = (block.magDefense ?? block.defense) | 0;
  kind.ap = block.ap | 0;
  kind.perception = block.perception;
  kind.initiative = block.initiative | 0;
  kind.needsLight = block.kind === "npc";
  kind.pinpointAbove = block.dex ?? kind.level;
  kind.escalationDamage = block.escalationDamage ?? compiler.character.escalationDamage;
  kind.threat = block.damage.reduce((sum, damage) => sum + damage, 0) * block.attk;
  kind.airborne = fly > 0 && (block.move === 0 || (compiler.scene & SCENE["open-sky"]) !== 0);
  kind.speed = kind.airborne ? fly : swim > 0 && (block.move === 0 || compiler.scene & SCENE.underwater) ? swim : block.move;
  kind.reachesBack = kind.airborne || burrow > 0;
  kind.ambushDn = block.dex === undefined ? AMBUSH_DN_BY_SIZE[kind.size] : 7 + block.dex;
  kind.attacks = block.damage.map((damage, index) => {
    const attack = plainAttack(compiler, block.attacks[index], kind.attackCause);
    attack.attk = block.attk | 0;
    attack.damage = damage | 0;
    return attack;
  });
}
