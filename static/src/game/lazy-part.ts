import type { FunctionComponent } from "preact";
import { lazy } from "../shell/lazy";
import { showError } from "../shell/toast";

/** A part of the table whose code is fetched when it is first shown. The table stays as it is meanwhile. */
export function lazyPart<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return lazy(load, (failure) => {
    if (failure) showError(failure);
    return null;
  });
}
