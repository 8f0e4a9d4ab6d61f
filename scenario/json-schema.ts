// One JSON Schema for every kind of file that users write, for editors.
import type { GameSystem } from "../sim/system.ts";
import { SYSTEMS, systemNamed } from "../sim/systems.ts";
import { HOMEBREW } from "./assemble.ts";
import { BOOK_NAMES, definitionsOf, hasKey, keyPattern, type Node, ref } from "./json-forms.ts";

const HEADINGS = ["$schema", "formatVersion", "name", "system"];

type Case = [test: Node, schema: Node];

/** The first case that fits decides, so that an editor reports a fault against the kind of file that was meant. */
function firstOf(cases: readonly Case[], otherwise: Node): Node {
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's word.
  return cases.reduceRight<Node>((rest, [test, schema]) => ({ if: test, then: schema, else: rest }), otherwise);
}

function onlyKeys(keys: readonly string[]): Node {
  return { type: "object", patternProperties: { [keyPattern([...HEADINGS, ...keys])]: true }, additionalProperties: false };
}

/** For every system, unless one is named. */
export function scenarioJsonSchema(name?: string): object {
  const systems = name === undefined ? SYSTEMS : [systemNamed(name)];
  const definitions = definitionsOf(Object.fromEntries(systems.map(({ id, schema }) => [id, schema])));
  // Rules, party and homebrew files are parts of a scenario, and flags can supply either side. So no key is required.
  for (const { id } of systems) definitions[id].allOf?.splice(1);
  // Only overrides can add a class or a race, so in a file without them a strange one is misspelt.
  for (const { id, leadKey, levers } of systems)
    if (levers !== undefined)
      definitions[id].allOf?.push({ anyOf: [hasKey(["overrides"]), { properties: { [leadKey]: ref(BOOK_NAMES) } }] });

  const keyOf = ({ id }: GameSystem, key: string): Node[] => (definitions[id].properties?.[key] ? [ref(`${id}/properties/${key}`)] : []);
  const lists = systems.flatMap((system) =>
    [...Object.keys(system.shorthands([])), ...system.homebrewKeys].flatMap((key) => keyOf(system, key)),
  );
  // The second form of a list is one entry alone. Editors find the nearest kind by an entry's keys, but not by a whole list's.
  const entry: Node = { anyOf: lists.map(({ $ref }) => ({ $ref: `${$ref}/anyOf/1` })) };
  const list: Case = [{ type: "array" }, { type: "array", items: entry }];
  const monsters = systems.flatMap((system) => keyOf(system, HOMEBREW));
  const savedResult: Case = [
    { type: "object", required: ["scenario", "metrics"] },
    { type: "object", properties: { scenario: { $ref: "#" } } },
  ];
  const monsterFile: Case = [
    { allOf: [{ type: "object", required: ["monsters"] }, onlyKeys(["monsters"])] },
    { type: "object", properties: { monsters: monsters.length > 0 && { anyOf: monsters } } },
  ];
  const named = systems.map(
    (system): Case => [{ type: "object", required: ["system"], properties: { system: keyOf(system, "system")[0] } }, ref(system.id)],
  );
  // A file of the lead key alone may be for any system's scenario.
  const implied = systems.map(
    ({ id, leadKey }): Case => [
      { type: "object", required: [leadKey], not: { anyOf: [hasKey(["system"]), onlyKeys([leadKey])] } },
      ref(id),
    ],
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: name === undefined ? "A havenlab file" : `A havenlab file (${systems[0].id})`,
    ...firstOf([list, savedResult, monsterFile, ...named, ...implied], { anyOf: [...systems.map(({ id }) => ref(id)), entry] }),
    definitions,
  };
}
