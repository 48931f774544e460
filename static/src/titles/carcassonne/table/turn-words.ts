/** What the turn's panel says. */
import { nameOf } from "../land";
import { featureName, names, partName, placeName, sidesName, squareName, t, worthName } from "../messages";
import type { TableModel } from "../model";

export function heading(table: TableModel): string {
  const { turn, view } = table;
  const piece = chosenPiece(table);
  if (turn.step.value === "relocate") return t("turn.thief");
  if (piece) return t("turn.meeple_on", { kind: piece.part.kind, part: partName(piece.tile, piece.part) });
  if (turn.step.value === "meeple") return t("turn.meeple_wanted");
  return t(table.addressed() ? "turn.yours" : "turn.theirs", table.seat(view.value.turn));
}

export function mainLabel({ turn }: TableModel): string {
  const step = turn.step.value;
  if (step === "draw") return t("turn.draw");
  if (step === "square" || !step || turn.meepleIsNext.value) return t("turn.place");
  if (turn.hint.value) return t("table.hint_play");
  return t(step === "relocate" ? "turn.move" : "turn.confirm");
}

function chosenPiece({ turn, landToBe }: TableModel) {
  const [site, spot] = [turn.site.value, turn.spot.value];
  return site && spot ? landToBe.value.pieces([nameOf(site, spot)])[0] : undefined;
}

/** What the map shows of the choice, for those who cannot see it. */
export function spoken(table: TableModel): string {
  const [piece, trial] = [chosenPiece(table), table.turn.trial.value];
  if (table.turn.site.value) return piece ? partName(piece.tile, piece.part) : t("turn.no_meeple");
  if (!trial) return "";
  const sides = sidesName(table.kind(trial.tile), trial.rotation);
  return t("turn.trial", { square: squareName(trial), sides });
}

export function note({ turn, adviser, view, landToBe }: TableModel): string {
  const [square, fit, city] = [turn.square.value, turn.fit.value, turn.city.value];
  switch (turn.step.value) {
    case "square":
      return t("turn.places", { count: turn.squares.value.length });
    case "rotation": {
      const ways = t("turn.ways", {
        count: square?.fits.length,
        way: (fit && square ? square.fits.indexOf(fit) : 0) + 1,
      });
      const supply = view.value.players[view.value.turn]?.meeples;
      return fit?.spots?.length === 0 ? `${ways} ${t("turn.no_spots", { supply })}` : ways;
    }
    case "meeple": {
      const worth = adviser.spots.value.find(({ spot }) => spot === turn.spot.value);
      if (!turn.spot.value) return t("turn.supply", { count: view.value.players[view.value.turn]?.meeples });
      return worth && !worth.complete ? worthName(worth) : "";
    }
    case "relocate": {
      const feature = city && adviser.features.value[city];
      if (!feature) return t("turn.cities", { count: turn.relocation.value?.cities.length });
      return t("turn.city", { feature: featureName(feature), square: placeName(landToBe.value, city) });
    }
    default:
      return "";
  }
}

/** What the move would bring. Players who gain or lose alike are named together, so that six fit a phone. */
export function outcome(table: TableModel): string {
  const { points = [], removed = [] } = table.adviser.preview.value ?? {};
  const changes = [...new Set(points)]
    .filter(Boolean)
    .sort((a, b) => b - a)
    .map((change) => {
      const seats = points.flatMap((own, seat) => (own === change ? seat : []));
      return t(change > 0 ? "turn.scores" : "turn.loses", {
        names: names(table, seats),
        count: seats.length,
        points: Math.abs(change),
      });
    });
  return [...changes, ...(removed.length > 0 ? [t("turn.removes", { count: removed.length })] : [])].join(
    " ",
  );
}
