// Between two rooms, and wherever a number must be rolled first.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Dice, SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import type { TableFile } from "../../sim/havenshield/table/seats.ts";
import { percent, turnBackWords } from "../../sim/havenshield/words/adventure.ts";
import { isBetweenRooms } from "../model/journey.ts";
import { type Answer, questionOf } from "../model/questions.ts";
import { healed, healthLeft, rested } from "../model/recovery.ts";
import { isSame, scenarioOf } from "../model/work.ts";
import { editFight } from "../state/edits.ts";
import { tried } from "../state/notices.ts";
import { Check } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { singleTap } from "../ui/taps.ts";

const rollsHealing = signal(true);

/** The table's own dice, which are different every time. */
function freshDice(): Dice {
  const bag = new SeededBag(keyOf(String(Math.random())));
  const dice = bag.stream(0);
  bag.beginFight(0);
  dice.rewind();
  return dice;
}

function HealingCheck(): JSX.Element {
  const onChange = (on: boolean): void => {
    rollsHealing.value = on;
  };
  return <Check label="Roll a rest's healing for me" checked={rollsHealing.value} onChange={onChange} />;
}

export function QuestionCard({ file }: { file: TableFile }): JSX.Element {
  const dice = useMemo(freshDice, []);
  const question = questionOf(file, dice, rollsHealing.value);
  // What the last answer came to, for as long as the party is where that left it.
  const [last, setLast] = useState<{ told: string[]; rooms: unknown }>();
  const give = ({ label, give: answer }: Answer, wasRolled = false): void => {
    tried("that cannot be done", () => {
      const { file: next, told } = answer();
      editFight(`choose “${label}”`, next);
      setLast({ told: [...(wasRolled ? [`The dice say: ${label}.`] : []), ...told], rooms: scenarioOf(next).encounters });
    });
  };
  const button = (answer: Answer, kind = answer.planned ? "main" : undefined): JSX.Element => (
    <button key={answer.label} type="button" class={kind} onClick={singleTap(() => give(answer))}>
      {answer.label}
    </button>
  );
  const { turnBack, encounters } = file;
  const isPause = isBetweenRooms(file) && encounters !== undefined;
  const roll = question?.roll;
  const care: Answer[] = [
    { label: "Heal everyone to full", give: () => ({ file: healed(file, ({ most }) => most), told: [] }) },
    ...(["short", "long"] as const).map((length) => ({
      label: `A ${length} rest`,
      give: () => rested(file, length, rollsHealing.value ? dice : undefined),
    })),
  ];
  return (
    <section class="card question" aria-label="What comes next">
      <p class="note">{encounters?.[0].name ?? file.name}</p>
      {last && last.told.length > 0 && isSame(last.rooms, encounters) && (
        <p class="banner" role="status">
          {last.told.join(" ")}
        </p>
      )}
      <h2 aria-live="polite">{question?.text ?? (isPause ? "That was the last of the day." : "Nobody is there.")}</h2>
      {(question?.note ?? encounters?.[0].notes) && <p>{question?.note ?? encounters?.[0].notes}</p>}
      <div class="row">
        {roll && (
          <button type="button" class="main" onClick={singleTap(() => give(roll(), true))}>
            {question.isAboutRest ? "Rest, and roll for it" : "Roll for me"}
          </button>
        )}
        {question?.answers.map((answer) => button(answer, roll ? "" : undefined))}
      </div>
      {question?.isAboutRest && <HealingCheck />}
      {isPause && turnBack && (
        <p class="note">
          <b>Turning back.</b> {turnBackWords(turnBack)} The party has {percent(healthLeft(file))} of its health.
        </p>
      )}
      {isPause && question && (
        <Fold title="Heal, or rest off the plan" gist="spells and potions go in by hand" class="inner">
          {() => (
            <>
              <div class="row">{care.map((answer) => button(answer))}</div>
              {!question.isAboutRest && <HealingCheck />}
              <p class="note">A Mage's Minor Heal has no limit by the book, so it heals everyone to full (p. 49).</p>
            </>
          )}
        </Fold>
      )}
    </section>
  );
}
