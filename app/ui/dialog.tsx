import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface DialogProps {
  title: string;
  onClose(): void;
  large?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, large, footer, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={large ? "large" : undefined} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" class="icon" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </header>
      <div class="body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface OpenerProps {
  label: string;
  class?: string;
  disabled?: boolean;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, children, ...button }: OpenerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button {...button} type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}
