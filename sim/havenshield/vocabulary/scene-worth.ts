// What a change of scene is worth, by who can then see and aim.
import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { Step } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { canSee, SCENE, type SceneTag } from "../terms/scene.ts";

/** The other tags do nothing by themselves. They matter only to the abilities that ask for them. */
export const SCENES_OF_SIGHT: readonly SceneTag[] = ["darkness", "dim-light", "torchlight", "fog"];

/** The shares by which sight raises what a blinded combatant deals, and lowers what it takes. */
const WITH_SIGHT = { dealsMore: 0.4, takesLess: 0.3 };

/** For one round. Monsters are at home in the dark. */
function worthOfLighting(fight: Fight, who: Combatant, after: number): number {
  const { outlook } = fight.policy;
  const [saw, sees] = [canSee(fight.scene, who.current.tags), canSee(after, who.current.tags)];
  if (saw === sees || (who.hero === null && !who.kind.needsLight)) return 0;
  const taken = outlook.incoming(fight, who, 0, 0, PLAIN);
  return sees
    ? outlook.worthOfChange(who, WITH_SIGHT.dealsMore * who.memory.output, WITH_SIGHT.takesLess * taken)
    : outlook.worthOfChange(who, outlook.moreOutput(fight, who, 0, 0, DISADVANTAGE), taken - outlook.incoming(fight, who, 0, 0, ADVANTAGE));
}

/** For one round. It spoils everyone's aim (p. 47). */
function worthOfFog(fight: Fight, who: Combatant): number {
  const { outlook } = fight.policy;
  return outlook.worthOfChange(who, outlook.moreOutput(fight, who, 0, 0, DISADVANTAGE), 0);
}

export function worthOfScene(tag: SceneTag): Step<number> {
  const onSide = (fight: Fight, { standing, count }: Side): number => {
    let worth = 0;
    for (let index = 0; index < count; index++)
      worth += tag === "fog" ? worthOfFog(fight, standing[index]) : worthOfLighting(fight, standing[index], fight.scene | SCENE[tag]);
    return worth;
  };
  return (fight, owner) =>
    fight.scene & SCENE[tag]
      ? 0
      : (onSide(fight, owner.side) + onSide(fight, owner.side.enemy)) * fight.policy.outlook.span(owner, UNLIMITED);
}
