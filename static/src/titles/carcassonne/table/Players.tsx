import { imageLabel, Player } from "../../../table/Player";
import { MeepleIcon } from "../art/Meeple";
import { TileFace } from "../art/Tile";
import { squareName, t, tileName } from "../messages";
import { useTable } from "../model";

export function Players() {
  const table = useTable();
  const { players, waiting_for, tiles } = table.view.value;
  const projected = table.adviser.advice.value?.projected;
  return (
    <ol class="players" aria-label={t("players.label")} data-count={players.length}>
      {players.map(({ score, meeples, last_tile }, number) => {
        const seat = table.seat(number);
        const last = tiles[last_tile ?? -1];
        const points = projected?.[number] ?? score;
        return (
          <Player
            key={seat.color}
            feed={table.session}
            seat={seat}
            current={waiting_for.includes(number)}
            score={score}
            projected={points === score ? null : { points, label: t("supply.projected", { count: points }) }}
            brief={
              <span class="supply" {...imageLabel(t("supply.meeples", { count: meeples }))}>
                <MeepleIcon color={seat.color} />
                {meeples}
              </span>
            }
            pointing={table.pointing({ square: last && { x: last.x, y: last.y } })}
          >
            <span class="player-supply">
              <span class="supply" {...imageLabel(t("supply.meeples", { count: meeples }))}>
                {Array.from({ length: table.tileSet.meeples }, (_, index) => (
                  <MeepleIcon key={index} color={index < meeples ? seat.color : undefined} />
                ))}
              </span>
              {last && (
                <span
                  class="supply-tile"
                  {...imageLabel(
                    t("supply.last_tile", {
                      name: tileName(table.kind(last.tile)),
                      square: squareName(last),
                    }),
                  )}
                >
                  <TileFace kind={table.kind(last.tile)} rotation={last.rotation} />
                </span>
              )}
            </span>
          </Player>
        );
      })}
    </ol>
  );
}
