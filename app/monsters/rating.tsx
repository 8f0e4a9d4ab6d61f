import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { figure, intervalText, ratingText } from "../../analysis/figures.ts";
import { lethalityText } from "../../analysis/rank/lethality.ts";
import { LiveRater, type LiveRating } from "../../analysis/rank/live-rater.ts";
import { rankMonster } from "../../analysis/rank/monster.ts";
import { gapOf, type LevelCount, MISRATED_BY } from "../../analysis/rank/monsters.ts";
import { clearlyBeyond } from "../../analysis/significance.ts";
import { table } from "../../reports/studies/content.ts";
import { monsterContent } from "../../reports/studies/rank.ts";
import { reportWith } from "../../reports/studies/report.ts";
import { attempt } from "../../sim/errors.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { hdText } from "../../sim/havenshield/bestiary/stat-line.ts";
import { neededBy } from "../model/homebrew.ts";
import { keyOf } from "../model/references.ts";
import { cardsOf } from "../model/shelf.ts";
import { subjectOf } from "../state/desk.ts";
import { pool, useJob } from "../state/lab.ts";
import { Blocks, Fault, Warnings } from "../ui/blocks.tsx";
import { Charts } from "../ui/charts.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";
import { StatBlock } from "../ui/stat-block.tsx";

let liveRater: LiveRater | undefined;

const NO_COUNT = { measured: "", "fewer-than-one": "<1", "too-many-to-count": "50+", "cannot-be-hurt": "immune" };

function countText({ count, status }: LevelCount): string {
  return count === null ? NO_COUNT[status] : figure(count, "number");
}

function judgementOf(reading: LiveRating): string {
  if (reading.rating === null) return "No party can hurt it.";
  const gap = gapOf(reading);
  if (!clearlyBeyond([gap], MISRATED_BY)[0])
    return `Its HD of ${hdText(reading.hd)} is near enough: the rating is not clearly more than ${MISRATED_BY} away.`;
  return `It is ${gap.value > 0 ? "stronger" : "weaker"} than its HD of ${hdText(reading.hd)}.`;
}

function Rating({ reading }: { reading: LiveRating }): JSX.Element {
  const { rating, bound, counts, warnings, lethality, deadly, hd } = reading;
  return (
    <>
      <p class="rating">
        <b>{rating === null ? "No rating" : `HD ${ratingText(reading)}`}</b>{" "}
        <small>{rating && !bound && intervalText(rating, "number")}</small>
      </p>
      <p>{judgementOf(reading)}</p>
      <p>
        <b>{deadly ? "Deadlier than its HD and rating suggest" : "Lethality"}:</b> {lethalityText(lethality, `HD ${hdText(hd)}`)}.
      </p>
      <Warnings warnings={warnings} />
      <Blocks
        blocks={[
          table(["Party level", ...counts.map(({ level }) => String(level))], [["An even fight", ...counts.map(countText)]]),
          {
            type: "note",
            text: "An even fight is how many of it a typical party of four beats half of the time. The rating is the HD of a plain creature that they beat in the same numbers, under the default rulings. A disaster is a wipe (the whole party down or helpless), or a character dead or gone for good.",
          },
        ]}
      />
    </>
  );
}

function FullReport({ bestiary, name, onClose }: { bestiary: readonly MonsterEntry[]; name: string; onClose(): void }): JSX.Element {
  const { value: report, fault } = useJob(
    async (signal) => reportWith(monsterContent, await rankMonster(subjectOf({ bestiary }), name, pool, { signal })),
    [name],
  );
  return (
    <Dialog title="What its rating comes from" large onClose={onClose}>
      <Fault text={fault} />
      {report === undefined && fault === undefined && (
        <p role="status">
          <progress aria-label="Playing" /> Playing it with and without each trait, and beside its peers. This takes some seconds.
        </p>
      )}
      {report && (
        <>
          <p class="lead">{report.verdict}</p>
          <Warnings warnings={report.warnings} />
          <Charts charts={report.charts} />
          <Blocks
            blocks={[
              ...report.sections.flatMap(({ heading = "", blocks }) => [{ type: "heading", text: heading } as const, ...blocks]),
              { type: "note", text: report.notes.join(" ") },
            ]}
          />
        </>
      )}
    </Dialog>
  );
}

export function RatingCard({ monster, monsters }: { monster: MonsterEntry; monsters: readonly MonsterEntry[] }): JSX.Element {
  const name = keyOf(monster);
  const bestiary = useMemo(() => neededBy({ monster: name }, monsters), [name, monsters]);
  const card = useMemo(() => attempt(() => cardsOf(bestiary, name)[0]), [bestiary, name]);
  const { value, status, fault } = useJob(
    (signal) => {
      liveRater ??= new LiveRater(pool);
      return liveRater.rate(bestiary, name, signal);
    },
    [bestiary],
  );
  useEffect(() => () => liveRater?.pause(), []);
  const measuring = status === "stale";
  return (
    <>
      <section class="card measured" aria-labelledby="rating" data-status={status}>
        <h2 id="rating">Measured rating {measuring && <progress aria-label="Measuring" />}</h2>
        <div class={measuring && value ? "stale" : undefined} aria-live="polite">
          {value ? <Rating reading={value} /> : measuring && <p>Measuring the scale. Only the first rating takes this long.</p>}
        </div>
        <Fault text={fault} />
        <Opener label="What does it come from?">{(close) => <FullReport bestiary={bestiary} name={name} onClose={close} />}</Opener>
        <div class="floating phone" aria-hidden="true">
          <p class={measuring ? "brief stale" : "brief"}>{value ? `Measured rating: ${ratingText(value)}` : "Measuring…"}</p>
        </div>
      </section>
      <section class="card block" aria-label="Stat block">
        <h2>{card?.name}</h2>
        {card && <StatBlock card={card} />}
      </section>
    </>
  );
}
