import type { JSX } from "preact";

interface TabsProps {
  label: string;
  names: readonly string[];
  chosen: number;
  onChoose(index: number): void;
}

export function Tabs({ label, names, chosen, onChoose }: TabsProps): JSX.Element {
  return (
    <fieldset class="tabs" aria-label={label}>
      {names.map((name, index) => (
        <button key={`${index} ${name}`} type="button" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
