// The events of a replay, in words.

/** The words for each type of event. */
export type Wording<Event extends { type: string }> = { [Type in Event["type"]]: (event: Event & { type: Type }) => string };

export function wordsFor<Event extends { type: string }>(wording: Wording<Event>, event: NoInfer<Event>): string {
  return wording[event.type as Event["type"]](event);
}
