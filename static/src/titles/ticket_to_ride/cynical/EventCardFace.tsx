import { pure } from "../../../ui/pure";
import { t } from "../messages";
import type { EventCard } from "../types";
import { Drawing } from "./art/Drawing";
import { GovernmentIcon } from "./art/marks";

/** The inside of a card. Its parent, of class `event-card`, decides how much of it shows. */
export const EventCardFace = pure(({ card }: { card: EventCard }) => {
  return (
    <>
      <span class="event-timing" data-timing={card.timing}>
        {t(`events.timing.${card.timing}`)}
        {card.government && (
          <span class="event-government">
            <span>{t("events.government")}</span> <GovernmentIcon />
          </span>
        )}
      </span>
      <Drawing card={card.id} />
      <span class="event-title">{card.title}</span>
      <span class="event-text">{card.text}</span>
      <span class="event-quip">{card.quip}</span>
    </>
  );
});
