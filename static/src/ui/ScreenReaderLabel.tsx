import type { ComponentChildren } from "preact";

/** The inside of a button whose face is pictures and bare figures, with text for a screen reader. */
export function ScreenReaderLabel({ as: words, children }: { as: string; children: ComponentChildren }) {
  return (
    <>
      <span class="visually-hidden">{words}</span>
      <span class="spoken-face" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
