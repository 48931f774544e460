import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const path = signal(location.pathname);
/** As it was on arrival: a page may rewrite its own without being opened anew. */
export const query = signal(location.search);

function arrive(): void {
  path.value = location.pathname;
  query.value = location.search;
}

addEventListener("popstate", arrive);

export function go(to: string): void {
  history.pushState(null, "", to);
  arrive();
  scrollTo(0, 0);
}

/** Leaves a page that the Back button should not return to. */
export function redirect(to: string): void {
  history.replaceState(null, "", to);
  arrive();
}

interface LinkProps {
  href: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ href, label, ...rest }: LinkProps) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(href);
  }
  return <a href={href} aria-label={label} title={label} onClick={onClick} {...rest} />;
}
