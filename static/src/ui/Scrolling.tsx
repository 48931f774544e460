import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterChanges } from "./page-changes";

interface Props {
  class: string;
  role?: "alert";
  "data-pane"?: string;
  children: ComponentChildren;
}

/** A box that may scroll. While it does, the keyboard can reach it, and its foot fades where more follows. */
export function Scrolling(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      afterChanges(() => {
        const own = box.current;
        if (!own) return;
        const hidden = own.scrollHeight - own.clientHeight;
        own.toggleAttribute("data-more", hidden - own.scrollTop > 4);
        if (hidden > 0 !== (own.tabIndex === 0)) own.tabIndex = hidden > 0 ? 0 : -1;
      }),
    [],
  );
  return <div ref={box} {...props} />;
}
