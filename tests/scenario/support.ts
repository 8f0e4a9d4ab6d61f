import { loadScenario } from "../../scenario/load.ts";
import { InputError } from "../../sim/errors.ts";

export const PARTY = "party: [{ class: warrior }]\n";
export const FOES = "foes: [{ monster: goblin }]\n";

/** `text` is the file s.yaml, and `files` holds the text of any other by its name. */
export function load({ text, files = {}, party, foes, ...rest }) {
  const base = text === undefined ? undefined : { name: "s.yaml", text };
  const lists = text === undefined ? { party: party ?? "warrior", foes: foes ?? "goblin" } : { party, foes };
  return loadScenario({ base, lists, read: (name) => ({ name, text: files[name] }), ...rest }).scenario;
}

/** The message of the InputError that `work` throws, if it throws one. Any other error fails the test. */
export function faultOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

export function refusal(inputs) {
  return faultOf(() => load(inputs)) ?? "(accepted)";
}

export function counts(groups) {
  return groups.map(({ count, id }) => `${count} ${id}`).join(", ");
}
