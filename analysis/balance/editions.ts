// The rules on trial, and those that they are set beside.
import { rulesOf } from "../../scenario/load.ts";
import { parseSource, type Source } from "../../scenario/source.ts";
import { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import { isRecord } from "../../sim/schema.ts";
import { underTheBook } from "../rank/book.ts";
import { CONTEST_DICE } from "../rank/contest.ts";
import { openRatingContext, type RatingContext } from "../rank/context.ts";
import { type Ground, Standards } from "../rank/standards.ts";
import type { StudyRunner } from "../study.ts";

export const THE_BOOK = "the book";

export interface Edition {
  subject: Subject;
  context: RatingContext;
}

/** One of each thing: for the rules on trial, and for those before them if there are any. */
export interface Both<Thing> {
  after: Thing;
  before?: Thing;
}

export interface Editions extends Both<Edition> {
  against?: string;
  rules: Record<string, unknown>;
}

export async function forBoth<From, To>({ after, before }: Both<From>, work: (each: From) => Promise<To>): Promise<Both<To>> {
  const [now, then] = await Promise.all([work(after), before && work(before)]);
  return { after: now, before: then };
}

/** A saved report stands for the rules that it recorded, which include its homebrew monsters. */
function underBaseline(subject: Subject, baseline: Source): Subject {
  const { inputs } = underTheBook(subject);
  const { data } = parseSource(baseline);
  if (!isRecord(data) || data.formatVersion === undefined || (data.command ?? data.engine) === undefined)
    return new Subject({ ...inputs, rules: [baseline] });
  if (data.command !== "balance" || !isRecord(data.rules))
    throw new InputError(`${baseline.name}: is neither a rules file nor the JSON of a balance report`);
  if (data.module !== undefined) throw new InputError(`${baseline.name}: was made with a module, which a baseline cannot bring back`);
  const setting = inputs.base !== undefined && "data" in inputs.base && isRecord(inputs.base.data) ? inputs.base.data : {};
  const base = { data: { ...setting, bestiary: undefined } };
  return new Subject({ ...inputs, base, bestiaries: [], rules: [{ name: baseline.name, text: JSON.stringify(data.rules) }] });
}

export function openEdition(subject: Subject, levels: readonly number[] | undefined): Edition {
  return { subject, context: openRatingContext(subject, "companions", levels) };
}

export function openEditions(subject: Subject, levels: readonly number[] | undefined, baseline?: Source): Editions {
  const own = { after: openEdition(subject, levels), rules: rulesOf(subject.inputs) };
  if (baseline !== undefined) return { ...own, before: openEdition(underBaseline(subject, baseline), levels), against: baseline.name };
  const book = underTheBook(subject);
  try {
    return book === subject ? own : { ...own, before: openEdition(book, levels), against: THE_BOOK };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`the book's rules cannot play this setting, so give --baseline a rules file that can: ${error.message}`);
  }
}

/** Both play the same standard fights on the same dice. */
export function groundsOf(study: StudyRunner, { after, before }: Both<Edition>, fights: number): Both<Ground> {
  const first = new Standards(study, (before ?? after).context, fights);
  const ground = ({ context }: Edition, standards: Standards): Ground => ({ study, context, standards, purpose: CONTEST_DICE });
  if (before === undefined) return { after: ground(after, first) };
  return { after: ground(after, new Standards(study, after.context, fights, first)), before: ground(before, first) };
}
