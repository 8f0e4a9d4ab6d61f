import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countText } from "../../analysis/figures.ts";
import type { Work } from "../model/work.ts";
import { linkTo } from "../state/address.ts";
import { useJob } from "../state/lab.ts";
import { Fault } from "../ui/blocks.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";

/** Discord's limit on a message. */
const LONG_LINK = 2000;
const OWN_MACHINE = /^(localhost|127\.|\[::1\])/;

function ShareDialog({ work, onClose }: { work: Work; onClose(): void }): JSX.Element {
  const { value: link = "", fault } = useJob(() => linkTo(work), [work]);
  const [told, setTold] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setTold("Copied.");
    } catch {
      setTold("This browser would not copy it. Select the link and copy it yourself.");
    }
  };
  const footer = (
    <>
      <p role="status">{told}</p>
      <button type="button" class="main" disabled={link === ""} onClick={copy}>
        Copy the link
      </button>
    </>
  );
  return (
    <Dialog title="Share" onClose={onClose} footer={footer}>
      <p>The whole scenario is in this link, with its homebrew and its seed, so whoever opens it sees the same figures.</p>
      <textarea readOnly aria-label="The link" rows={4} value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <Fault text={fault} />
      {OWN_MACHINE.test(location.hostname) && (
        <p class="note">The app is running on this machine, so the link opens only where havenlab app is running too.</p>
      )}
      {link.length > LONG_LINK && (
        <p class="note">At {countText(link.length)} characters, it is too long for some chat programs. Export the file for those.</p>
      )}
    </Dialog>
  );
}

export function ShareButton({ work }: { work: Work }): JSX.Element {
  return <Opener label="Share">{(close) => <ShareDialog work={work} onClose={close} />}</Opener>;
}
