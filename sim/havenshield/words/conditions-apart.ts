// Where brackets would nest too deep to follow, each condition is explained in a sentence of its own.
import { capitalised } from "../../names.ts";
import { isRecord } from "../../schema.ts";

const DEEPEST = 2;

function conditionsIn(data: unknown): string[] {
  if (Array.isArray(data)) return data.flatMap(conditionsIn);
  if (!isRecord(data)) return [];
  return [...(typeof data.condition === "string" ? [data.condition] : []), ...Object.values(data).flatMap(conditionsIn)];
}

/** How many brackets are open after each letter. */
function depthsOf(text: string): number[] {
  let depth = 0;
  return text.split("").map((letter) => (letter === "(" ? ++depth : letter === ")" ? --depth : depth));
}

/** `sentence` tells of `effects`, with each condition as `conditionWords` writes it: "is poisoned (…)". */
export function withConditionsApart(sentence: string, effects: unknown): string {
  const names = conditionsIn(effects);
  const meanings = new Map<string, string>();
  const shortened = (text: string): string => {
    const depths = depthsOf(text);
    if (depths.every((depth) => depth <= DEEPEST)) return text;
    let [kept, from] = ["", 0];
    for (let open = text.indexOf("("); open >= 0; open = text.indexOf("(", Math.max(open + 1, from))) {
      const name = names.find((each) => text.endsWith(`is ${each} `, open));
      const close = depths.indexOf(depths[open] - 1, open);
      const meaning = text.slice(open + 1, close);
      // A name with two meanings keeps the second where it stands.
      if (name === undefined || close < 0 || (meanings.get(name) ?? meaning) !== meaning) continue;
      meanings.set(name, meaning);
      kept += text.slice(from, open - 1);
      from = close + 1;
    }
    return kept + text.slice(from);
  };
  const sentences = [shortened(sentence)];
  // Shortening one meaning may add another, which this loop then reaches.
  for (const [name, meaning] of meanings) sentences.push(`${capitalised(name)} means: ${shortened(meaning)}.`);
  return sentences.join(" ");
}
