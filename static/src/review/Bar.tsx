import { useState } from "preact/hooks";
import { CloseIcon } from "../art/icons";
import { FoldIcon } from "../game/icons";
import { lookAt, lookingAt, showReview } from "../game/screen";
import { PlayOnButton } from "../history/PlayOn";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { SeatBadge } from "../ui/SeatBadge";
import { t } from "./messages";
import { useReview } from "./model";

/** Whose review it is, and the ways out of it. */
export function Bar() {
  const model = useReview();
  const [choosing, setChoosing] = useState(false);
  const { seat: shown, name, color } = model.seat();
  const worst = model.worst.value;
  function choose(seat: number) {
    setChoosing(false);
    showReview(seat, lookingAt.peek());
  }
  return (
    <div class="review-bar">
      <IconButton label={t("review.close")} onClick={() => lookAt(null)}>
        <CloseIcon />
      </IconButton>
      <h1>{t("game.review")}</h1>
      <button
        type="button"
        class="button review-seat"
        aria-label={t("review.change_seat", { name })}
        onClick={() => setChoosing(true)}
      >
        <SeatBadge color={color} /> <bdi>{name}</bdi> <FoldIcon />
      </button>
      <PlayOnButton replay={model.replay}>
        {worst && (
          <button type="button" class="button dark" onClick={() => model.show(worst)}>
            {t("review.to_worst")}
          </button>
        )}
      </PlayOnButton>
      {choosing && (
        <Dialog heading={t("review.whose")} onClose={() => setChoosing(false)}>
          <div class="form">
            {model.seats().map(({ seat, name, color }) => (
              <button
                key={seat}
                type="button"
                class={seat === shown ? "button dark review-seat" : "button review-seat"}
                aria-current={seat === shown}
                onClick={() => choose(seat)}
              >
                <SeatBadge color={color} /> <bdi>{name}</bdi>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
