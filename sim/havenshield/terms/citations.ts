// A note in the book's data cites a ruling by its key, as "(ruling undeadRise)". Saved results hold such notes as they are written.
import { theRuling } from "../../setting-words.ts";

const CITATION = / \(ruling (\w+)\)/g;

export function citingByName(note: string): string {
  return note.replace(CITATION, (_, key: string) => ` (${theRuling(key)})`);
}

export function citingNothing(note: string): string {
  return note.replace(CITATION, "");
}
