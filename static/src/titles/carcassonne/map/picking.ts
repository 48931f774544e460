import { explain } from "../../../i18n";
import { say } from "../../../shell/toast";
import { distance, type Point } from "../../../table/plane";
import { dismissTip } from "../../../ui/Tip";
import { HALF } from "../art/plan";
import { centreOf, nameOf, squareUnder } from "../land";
import type { Inspected, TableModel } from "../model";

/** A tap this near to a choice is taken to mean it. */
const SNAP_PIXELS = 22;

/** A point of the map under a pointer, and the screen pixels to a map unit. */
export interface Aim {
  point: Point;
  scale: number;
}

/** What a press here would do towards the move, if anything. */
export function choiceAt(table: TableModel, aim: Aim): (() => void) | undefined {
  const { turn, adviser } = table;
  const land = table.landToBe.value;
  const { point, scale } = aim;
  const under = land.pieceUnder(point);
  const nearest = <T>(options: readonly T[], at: (option: T) => Point, reach: number) =>
    options
      .map((option) => ({ option, away: distance(at(option), point) }))
      .filter(({ away }) => away <= reach)
      .sort((a, b) => a.away - b.away)[0]?.option;
  const anchor = (segment: string) => land.pieces([segment])[0]?.anchor as Point;

  const cities = turn.relocation.value?.cities;
  if (cities) {
    const feature = under && adviser.featureOf(under);
    const city = cities.find((id) => id === feature) ?? nearest(cities, anchor, SNAP_PIXELS / scale);
    return city ? () => turn.amend({ city }) : undefined;
  }

  const site = turn.site.value;
  if (site) {
    const own = under && nameOf(under.tile) === nameOf(site) ? under.part : undefined;
    const spot =
      nearest(
        turn.spots.value,
        (spot) => anchor(nameOf(site, spot)),
        Math.max(13, SNAP_PIXELS / 1.5 / scale),
      ) ?? turn.spots.value.find((spot) => own?.spots.includes(spot));
    if (spot) return () => turn.amend({ spot: spot === turn.spot.value ? null : spot });
    const refusal = adviser.spots.value.find(({ spot }) => own?.spots.includes(spot))?.refusal;
    if (own) return () => refusal && say(explain(refusal));
  }

  const squares = turn.squares.value;
  const square =
    squares.find((square) => nameOf(square) === nameOf(squareUnder(point))) ??
    // On a small map a near miss counts. On a large one it is meant for the tile that it hit.
    nearest(squares, centreOf, HALF * scale < SNAP_PIXELS ? SNAP_PIXELS / scale : 0);
  return square && (() => turn.pickSquare(square));
}

export function inspectableAt(table: TableModel, point: Point): Inspected | null {
  const piece = table.land.value.pieceUnder(point);
  const feature = piece && table.adviser.featureOf(piece);
  if (feature) return { feature };
  const square = squareUnder(point);
  return table.adviser.advice.value?.squares[nameOf(square)] ? { square } : null;
}

/** A second tap clears the first one's highlight. A mouse has already set it, by hovering. */
export function press(table: TableModel, aim: Aim, finger: boolean): void {
  const choose = choiceAt(table, aim);
  if (choose) {
    choose();
    return;
  }
  const target = inspectableAt(table, aim.point);
  const again = finger && JSON.stringify(target) === JSON.stringify(table.inspected.value);
  table.pointed.value = null;
  table.inspected.value = again ? null : target;
  if (target) dismissTip("inspect");
}
