import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, Seat } from "../api/types";
import { CrownIcon } from "../art/icons";
import { number, tOr } from "../i18n";
import { SEAT_SYMBOLS, type SeatColor } from "../seat-colors";
import { attempt } from "../shell/toast";
import { botLevel, SeatBadge } from "../ui/SeatBadge";
import { t } from "./messages";
import { lobby } from "./requests";

const COLORS = Object.keys(SEAT_SYMBOLS) as SeatColor[];

/** A seat's colour, for its owner; for the host also its place, a bot's level, and hosting. */
export function SeatEditor({ game, seat }: { game: Game; seat: Seat }) {
  const places = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // A row that moves in the page loses the focus.
    if (document.activeElement === document.body)
      places.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
  }, [seat.seat]);

  const anothers = (color: SeatColor) =>
    game.seats.some(
      (other) => other.color === color && other.player_id && other.player_id !== seat.player_id,
    );
  const others = game.seats.map((other) => other.seat).filter((other) => other !== seat.seat);
  return (
    <div class="seat-editor">
      <fieldset class="choices">
        <legend>{t("lobby.color")}</legend>
        {COLORS.map((color) => (
          <Key
            key={color}
            label={t(`lobby.color.${color}`)}
            chosen={color === seat.color}
            disabled={!game.you_host && anothers(color)}
            choose={() => lobby.changeSeat(game.id, seat.seat, { color })}
          >
            <SeatBadge color={color} />
          </Key>
        ))}
      </fieldset>
      {game.you_host && others.length > 0 && (
        <fieldset class="choices" ref={places}>
          <legend>{t("lobby.place")}</legend>
          {game.seats.map(({ seat: place }) => (
            <Key
              key={place}
              chosen={place === seat.seat}
              choose={() =>
                lobby.reorder(game.id, [...others.slice(0, place), seat.seat, ...others.slice(place)])
              }
            >
              {number(place + 1)}
            </Key>
          ))}
        </fieldset>
      )}
      {seat.bot && (
        <fieldset class="choices">
          <legend>{t("lobby.level")}</legend>
          {game.bots.map((bot) => (
            <Key
              key={bot}
              chosen={bot === seat.bot}
              choose={() => lobby.changeSeat(game.id, seat.seat, { bot })}
            >
              {botLevel(bot)}
            </Key>
          ))}
          <p class="hint">{tOr(`lobby.level.${seat.bot}`, "")}</p>
        </fieldset>
      )}
      {game.you_host && seat.player_id && !seat.host && !seat.guest && (
        <button
          type="button"
          class="button"
          onClick={() => attempt(() => lobby.handOver(game.id, seat.seat))}
        >
          <CrownIcon /> {t("lobby.make_host", seat)}
        </button>
      )}
    </div>
  );
}

interface KeyProps {
  label?: string;
  chosen: boolean;
  disabled?: boolean;
  choose(): Promise<unknown>;
  children: ComponentChildren;
}

/** Not a radio button, whose arrow keys would swap colours and seats with everyone on the way. */
function Key({ label, chosen, choose, ...rest }: KeyProps) {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      aria-pressed={chosen}
      onClick={({ detail }) => detail < 2 && !chosen && attempt(choose)}
      {...rest}
    />
  );
}
