import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FILE_TYPES, openFiles } from "../state/files.ts";

export function OpenFiles({ label }: { label: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={FILE_TYPES}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that choosing the same file again, once it is mended, is a change.
          currentTarget.value = "";
          if (files.length > 0) void openFiles(files);
        }}
      />
    </>
  );
}
