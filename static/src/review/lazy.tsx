import type { FunctionComponent } from "preact";
import type { Session } from "../game/session";
import { lazy } from "../shell/lazy";
import type { TitleClient } from "../titles";
import type { TitleReview } from "./title-review";

export interface ReviewProps {
  session: Session;
  title: TitleClient;
  seat: number;
}

/**
 * A title's review screen, with its own words and drawings if it has any. Import this only from a title:
 * the bundler then knows that the table is loaded, and does not split the table's code to share it.
 */
export function lazyReview(
  loadOwn?: () => Promise<{ default: TitleReview<unknown, unknown> }>,
): FunctionComponent<ReviewProps> {
  return lazy<ReviewProps>(async () => {
    const [{ Review }, own] = await Promise.all([import("./Review"), loadOwn?.()]);
    return (props) => <Review {...props} own={own?.default} />;
  });
}
