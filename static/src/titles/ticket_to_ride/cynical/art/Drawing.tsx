import { lazyPart } from "../../../../game/lazy-part";
import { pure } from "../../../../ui/pure";

const Picture = lazyPart(async () => (await import("./Picture")).Picture);

/** An event card's picture. A game without event cards never downloads any. */
export const Drawing = pure(({ card }: { card: string }) => {
  return (
    <svg class="event-drawing" viewBox="0 0 96 56" aria-hidden="true">
      {/* Parts run past the edges; the inner viewport crops them whatever shape CSS gives the outer one. */}
      <svg width="96" height="56" aria-hidden="true">
        <Picture card={card} />
      </svg>
    </svg>
  );
});
