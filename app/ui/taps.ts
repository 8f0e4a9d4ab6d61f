// A tap must reach what it was aimed at, even where the page moves under the finger.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
/** A list that opens under the pointer keeps the release to itself. */
const LONGEST_PRESS_MS = 500;

let guarded: MouseEvent | undefined;
let isPressed = false;
const waiting: (() => void)[] = [];

function release(): void {
  isPressed = false;
  for (const work of waiting.splice(0)) work();
}

function dropSecondTap(event: MouseEvent): void {
  if (guarded === undefined || event.detail === 0 || event.timeStamp - guarded.timeStamp > DOUBLE_TAP_MS) return;
  if (Math.hypot(event.clientX - guarded.clientX, event.clientY - guarded.clientY) > FINGER_PX) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSecondTap, true);
addEventListener("mouseup", release, true);
addEventListener(
  "mousedown",
  () => {
    isPressed = true;
    setTimeout(release, LONGEST_PRESS_MS);
  },
  true,
);

/** For a button that puts another in its place: the second half of a double tap does nothing. */
export function singleTap(work: () => void): (event: MouseEvent) => void {
  return (event) => {
    guarded = event.detail === 0 ? undefined : event;
    work();
  };
}

/** For a change that a press elsewhere brings about, by taking the focus. It waits until that press has found its target. */
export function afterPress(work: () => void): void {
  if (isPressed) waiting.push(work);
  else work();
}
