// What one encounter of a day has of its own: when it happens, its notes, its allies, and its tactics and rulings.

import type { JSX } from "preact";
import type { WrittenEncounter } from "../../sim/havenshield/file.ts";
import { squash } from "../../sim/names.ts";
import { withEncounter } from "../model/day.ts";
import { patched } from "../model/work.ts";
import { encounter, encounterAt, encounters, file } from "../state/desk.ts";
import { editCast, editEncounter } from "../state/edits.ts";
import { Opener } from "../ui/dialog.tsx";
import { Check, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { ShareField } from "../ui/typed-fields.tsx";
import { BestiaryDialog } from "./bestiary-dialog.tsx";
import { Groups } from "./groups.tsx";
import { OwnSettings, ownChanges } from "./settings.tsx";

const LONGEST_NOTES = 4000;

/** If a route that the party takes has no other encounter, the party follows it to its new name. */
function setRoute(route: string | undefined): void {
  const [at, { route: old = "" }] = [encounterAt.value, encounter.value];
  const isOld = (name = ""): boolean => squash(name) === squash(old);
  const isRenamed =
    route !== undefined && encounters.value.every((each, index) => index === at || !(isOld(each.route) || each.route === route));
  const take = file.value.take?.map((name) => (isRenamed && isOld(name) ? route : name));
  editCast(`change the route of encounter ${at + 1}`, patched(withEncounter(file.value, at, { route }), { take }));
}

function Occasion(): JSX.Element {
  const [at, { chance, table, route, during }] = [encounterAt.value, encounter.value];
  const edit = (what: string, changes: Partial<WrittenEncounter>): void => editEncounter(`change ${what} of encounter ${at + 1}`, changes);
  const inUse = (key: "table" | "route"): string[] => [...new Set(encounters.value.flatMap((each) => each[key] ?? []))];
  return (
    <div class="settings">
      <ShareField
        label="Chance that it happens"
        help="Such as 25%, 1/3 or 1 in 6."
        placeholder={table === undefined ? "always" : "an even share of the table"}
        value={chance}
        onChange={(share) => edit("the chance", { chance: share })}
      />
      <TextField
        label="On the table"
        help="Give encounters in a row the same table, and at most one of them happens."
        whenDone
        suggestions={inUse("table")}
        value={table}
        onChange={(name) => edit("the table", { table: name })}
      />
      <TextField
        label="On the route"
        help="Encounters in a row that have routes are a fork. The party takes one route."
        whenDone
        suggestions={inUse("route")}
        value={route}
        onChange={setRoute}
      />
      {(at > 0 || during !== undefined) && (
        <Check
          label="It interrupts the rest before it"
          help="It happens only if the party takes that rest, which is then lost."
          checked={during !== undefined}
          onChange={(on) => edit("the time", { during: on ? "rest" : undefined })}
        />
      )}
    </div>
  );
}

export function RoomFolds(): JSX.Element {
  const own = encounter.value;
  const { chance, table, route, during, notes, allies = [] } = own;
  const when = [route, during && "during a rest", table, chance !== undefined && `${Math.round(100 * chance)}%`].filter(Boolean);
  const more = [
    notes && "notes",
    allies.length > 0 && "allies",
    ownChanges(own.tactics?.party, own.tactics?.foes) && "tactics",
    ownChanges(own.rules) && "rulings",
  ];
  return (
    <div class="wide">
      <Fold title="When it happens" gist={when.join(", ") || "always"} class="inner">
        {() => <Occasion />}
      </Fold>
      <Fold title="More of its own" gist={more.filter(Boolean).join(", ") || "notes, allies, tactics, rulings"} class="inner">
        {() => (
          <>
            <TextField
              label="Notes"
              help="For the handout."
              lines={3}
              maxLength={LONGEST_NOTES}
              value={notes}
              onChange={(text) => editEncounter(`change the notes of encounter ${encounterAt.value + 1}`, { notes: text })}
            />
            <Groups side="visitors" />
            <Opener label="Add allies for this encounter only">{(close) => <BestiaryDialog side="visitors" onClose={close} />}</Opener>
            <OwnSettings />
          </>
        )}
      </Fold>
    </div>
  );
}
