import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  title: string;
  /** What is inside, in a few words. */
  gist?: string;
  class?: string;
  startsOpen?: boolean;
  children(): ComponentChildren;
}

/** Its content is made when it is first opened, and then kept, with whatever was typed into it. */
export function Fold({ title, gist, children, class: kind, startsOpen = false }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  const [atFirst] = useState(startsOpen);
  return (
    <details class={kind} open={atFirst} onToggle={({ currentTarget }) => setOpen(open || currentTarget.open)}>
      <summary>
        <b>{title}</b> {gist && <small>{gist}</small>}
      </summary>
      {open && children()}
    </details>
  );
}
