import { listed } from "../../names.ts";
import type { FightEvent } from "./events.ts";
import { rollWords } from "./narrate.ts";

// The events of spells and powers, of flight, and of the time between fights, in words.

type PowerEvent = Extract<
  FightEvent,
  {
    type:
      | "use"
      | "casting"
      | "usage"
      | "dice"
      | "unaffected"
      | "pushed"
      | "barrier"
      | "scene"
      | "stance"
      | "flight"
      | "subdued"
      | "chase"
      | "coup-de-grace"
      | "rest"
      | "refill";
  }
>;

const CHASE_GRAPH = ["Close", "Near", "Far", "Very Far", "Gone"];

function castingWords(event: Extract<FightEvent, { type: "casting" }>): string {
  const { spell, against, number, result, total } = event;
  const ending =
    result === "critical"
      ? "Double 1s: a critical failure"
      : result === "success"
        ? spell
          ? "It works"
          : "Hit"
        : total >= against
          ? "Double 1s: it fails"
          : "It fails";
  return `${spell ? "Spellcasting" : "Attack"} Roll: ${rollWords(event)} against ${number} ${against}. ${ending}.`;
}

export function powerWords(event: PowerEvent): string {
  switch (event.type) {
    case "use": {
      const targets = event.targets.length === 1 && event.targets[0] === event.who ? [] : event.targets;
      return `${event.who} ${event.kind === "spell" ? "casts" : "uses"} ${event.power}${targets.length === 0 ? "" : ` on ${listed(targets)}`}.${event.cancels ? " The shield is destroyed, and the hit does nothing." : ""}`;
    }
    case "casting":
      return castingWords(event);
    case "usage":
      if (event.die === 0) return `${event.who} regains a Usage Point, and has ${event.left}.`;
      return `Usage check: [${event.die}].${event.die === 1 ? ` ${event.who} loses a Usage Point, and has ${event.left}.` : ""}`;
    case "dice":
      return `${event.who} rolls [${event.dice.join(" ")}].`;
    case "unaffected":
      return `The roll is too low for ${event.who}.`;
    case "pushed":
      return `${event.who} is pushed back ${event.yards} yards.`;
    case "barrier":
      if (event.damage === 0 && event.health > 0) return `A barrier of ${event.health} health stands between the sides.`;
      return `${event.who} strikes the barrier for ${event.damage}${event.health === 0 ? ", and it breaks" : `, which leaves ${event.health}`}.`;
    case "scene":
      return `The scene changes: ${event.tag.replace("-", " ")}.`;
    case "stance":
      return `${event.who} declares ${event.stance === "defensive" ? "Defensive Fighting" : "a Full Attack"}.`;
    case "flight":
      return {
        breaks: `${event.who} turns to run, open to parting blows.`,
        retreats: "The party runs, and those toe to toe defend on the way out.",
        carries: "The party runs, carrying the fallen.",
        abandons: "The party runs, and leaves the fallen.",
        caught: "The party is caught, and must stand.",
      }[event.how];
    case "subdued":
      return `${event.who} is only knocked out, for ${event.rounds} rounds.`;
    case "chase":
      return `${event.who} rolls for the chase: ${rollWords(event)} against DN ${event.dn}. On the chase graph: ${CHASE_GRAPH[event.step]}.`;
    case "coup-de-grace":
      return `${event.who} deals ${event.victim} a coup de grace.`;
    case "rest":
      return `The party takes a ${event.rest} rest.`;
    case "refill":
      return `${event.who} casts ${event.power} until everyone is whole.`;
  }
}
