import { SEAT_SYMBOLS, seatInk } from "../../../seat-colors";
import { LYING, MEEPLE, Meeple } from "../art/Meeple";
import { nameOf, squareOf } from "../land";
import { showDeadSquares, showLastTiles, useTable } from "../model";
import { roadsPath } from "./Highlights";
import { at, on } from "./Layer";

const INSET = { x: -44, y: -44, width: 88, height: 88, rx: 9 };

/** The empty squares that matter: those that take the player's tile, and those that take none. */
export function Squares() {
  const { turn, adviser } = useTable();
  const dead = showDeadSquares.value ? (adviser.advice.value?.dead ?? []) : [];
  return (
    <g data-faint={turn.step.value === "meeple"}>
      {dead.map((name) => (
        <g key={name} class="dead-square" transform={on(squareOf(name))}>
          <rect {...INSET} />
          <path d="M-14-14 14 14M14-14-14 14" />
        </g>
      ))}
      {turn.squares.value.map((square) => (
        <g key={nameOf(square)} class="open-square" transform={on(square)} data-square={nameOf(square)}>
          <rect {...INSET} />
          <path d="M-10 0h20M0-10v20" />
        </g>
      ))}
    </g>
  );
}

export function LastTiles() {
  const table = useTable();
  const { players, tiles, result } = table.view.value;
  if (result || !showLastTiles.value) return null;
  return (
    <g>
      {players.map(({ last_tile }, seat) => {
        const tile = tiles[last_tile ?? -1];
        const { color } = table.seat(seat);
        return (
          tile && (
            <g
              key={`${seat} ${last_tile}`}
              class="last-tile"
              transform={on(tile)}
              style={{ color: `var(--seat-${color})` }}
            >
              <rect x="-48" y="-48" width="96" height="96" rx="3" />
              <rect x="-48" y="-48" width="96" height="96" rx="3" />
              <path class="last-tile-tab" d="M-48 48V27h15q6 0 6 6v15Z" />
              <path d={SEAT_SYMBOLS[color]} fill={seatInk(color)} transform="translate(-38 38) scale(1.4)" />
            </g>
          )
        );
      })}
    </g>
  );
}

export function Quarantine() {
  const { land, view } = useTable();
  const roads = roadsPath(land.value.pieces(view.value.quarantined));
  if (!roads) return null;
  return (
    <g class="quarantine">
      <path d={roads} />
      <path d={roads} />
    </g>
  );
}

export function Meeples() {
  const table = useTable();
  const removed = table.adviser.preview.value?.removed ?? [];
  return (
    <g>
      {Object.entries(table.view.value.meeples).map(([segment, seat]) =>
        table.land.value.pieces([segment]).map(({ anchor, part }) => (
          <g
            key={segment}
            transform={at(anchor)}
            data-meeple={segment}
            data-faint={removed.includes(segment)}
          >
            <g class="meeple">
              <Meeple color={table.seat(seat).color} lying={part.kind === "field"} />
            </g>
          </g>
        )),
      )}
    </g>
  );
}

/** Where a meeple may go: the free spots of the new tile, or the cities open to a displaced thief. */
export function Spots() {
  const table = useTable();
  const { turn } = table;
  const site = turn.site.value;
  const segments = site
    ? turn.spots.value.map((spot) => nameOf(site, spot))
    : (turn.relocation.value?.cities ?? []);
  const chosen = site && turn.spot.value ? nameOf(site, turn.spot.value) : turn.city.value;
  const owner = turn.owner.value ?? table.view.value.you ?? 0;
  return (
    <g>
      {[...segments.filter((segment) => segment !== chosen), ...(chosen ? [chosen] : [])].map((segment) =>
        table.landToBe.value.pieces([segment]).map(({ anchor, part }) => (
          <g key={segment} transform={at(anchor)} data-spot={segment} data-chosen={segment === chosen}>
            {segment === chosen ? (
              <g class="meeple">
                <Meeple color={table.seat(owner).color} lying={part.kind === "field"} />
              </g>
            ) : (
              <g class="spot" transform={site ? undefined : "scale(1.7)"}>
                <circle r="9.5" />
                <path d={MEEPLE} transform={part.kind === "field" ? `scale(.46) ${LYING}` : "scale(.42)"} />
              </g>
            )}
          </g>
        )),
      )}
    </g>
  );
}
