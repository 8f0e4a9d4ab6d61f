import { useState } from "preact/hooks";
import { InputError, type Path } from "../../sim/errors.ts";
import { bareMessage, sentence } from "../model/faults.ts";
import { scenarioOf } from "../model/work.ts";
import { file } from "../state/desk.ts";
import { setFile } from "../state/edits.ts";
import { LAYOUTS } from "./layout.ts";
import { changed, type Entry } from "./names.ts";

export function openScenario(): Entry {
  return { ...file.value };
}

/** Changes a value of the open scenario, and returns whether it could. What the schema refuses is not taken, and `fault` says why. */
export function useEdit(): { edit(label: string, path: Path, value: unknown): boolean; fault: string | undefined } {
  const [fault, setFault] = useState<string>();
  const edit = (label: string, path: Path, value: unknown): boolean => {
    try {
      const { lists = [] } = LAYOUTS[file.value.system ?? ""] ?? {};
      const next = scenarioOf(changed(openScenario(), path, value, lists));
      setFault(undefined);
      return setFile(label, next);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(`Not applied: ${sentence(bareMessage(error))}`);
      return false;
    }
  };
  return { edit, fault };
}
