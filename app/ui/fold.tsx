import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  title: string;
  /** What is inside, in a few words. */
  gist?: string;
  class?: string;
  children(): ComponentChildren;
}

/** Its content is made when it is first opened, and then kept, with whatever was typed into it. */
export function Fold({ title, gist, children, class: kind }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class={kind} onToggle={({ currentTarget }) => setOpen(open || currentTarget.open)}>
      <summary>
        <b>{title}</b> {gist && <small>{gist}</small>}
      </summary>
      {open && children()}
    </details>
  );
}
