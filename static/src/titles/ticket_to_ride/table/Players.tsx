import { imageLabel, Player } from "../../../table/Player";
import { pure } from "../../../ui/pure";
import { CardsIcon, ExpressIcon, StationIcon, TicketIcon, TrainIcon } from "../art/icons";
import { EventIcon } from "../cynical/art/marks";
import { PlayerExtras } from "../cynical/PlayerExtras";
import { t } from "../messages";
import { useTable } from "../model";

/** Few enough that one long route could start the last round. */
const FEW_TRAINS = 8;

export function Players() {
  const table = useTable();
  const { players, waiting_for, you, phase, turn } = table.view.value;
  const holders = table.events.view.value?.event_cards.players;
  const standing = table.aids.standing.value;
  const record = Math.max(1, ...(standing?.longest ?? []).map(({ length }) => length));
  const { stations, express, globetrotter } = table.rules;
  return (
    <ol class="players" aria-label={t("players.label")} data-count={players.length}>
      {players.map((player, number) => {
        const seat = table.seat(number);
        const longest = standing?.longest[number];
        const projected = number === you ? (standing?.projected ?? null) : null;
        return (
          <Player
            key={seat.color}
            feed={table.session}
            seat={seat}
            current={phase === "window" ? number === turn : waiting_for.includes(number)}
            score={player.score}
            projected={
              projected === null
                ? null
                : { points: projected, label: t("players.projected", { count: projected, globetrotter }) }
            }
            pointing={table.pointing({ routes: express ? (longest?.routes ?? []) : player.routes })}
            brief={
              <>
                <Count kind="trains" count={player.trains} low={player.trains <= FEW_TRAINS} />
                <Count kind="cards" count={player.cards} />
              </>
            }
          >
            <span class="player-stock">
              <Count kind="trains" count={player.trains} low={player.trains <= FEW_TRAINS} />
              <Count kind="cards" count={player.cards} />
              <Count kind="tickets" count={player.tickets} />
              {stations > 0 && <Count kind="stations" count={stations - player.stations.length} />}
              {express && !table.session.past && (
                <Count kind="longest" count={longest?.length ?? 0} best={longest?.length === record} />
              )}
              {holders && <Count kind="event_cards" count={holders[number]?.cards ?? 0} />}
            </span>
            {holders && <PlayerExtras seat={number} />}
          </Player>
        );
      })}
    </ol>
  );
}

const ICONS = {
  trains: TrainIcon,
  cards: CardsIcon,
  tickets: TicketIcon,
  stations: StationIcon,
  event_cards: EventIcon,
  longest: ExpressIcon,
};

interface CountProps {
  kind: keyof typeof ICONS;
  count: number;
  low?: boolean;
  best?: boolean;
}

const Count = pure(({ kind, count, low, best }: CountProps) => {
  const Icon = ICONS[kind];
  const label = t(`players.${kind}`, { count, best });
  return (
    <span class={`count count-${kind}`} data-low={low} data-best={best} {...imageLabel(label)}>
      <Icon />
      <span class="count-figure">{count}</span>
      <span class="count-words">{label}</span>
    </span>
  );
});
