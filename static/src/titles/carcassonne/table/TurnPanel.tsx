import type { ComponentChildren, Ref } from "preact";
import { list, signed } from "../../../i18n";
import { imageLabel } from "../../../table/Player";
import { SeatBadge } from "../../../ui/SeatBadge";
import { FeatureIcon, MeepleIcon, RotateIcon, StackIcon } from "../art/Meeple";
import { TileFace } from "../art/Tile";
import { nameOf } from "../land";
import { featureName, partName, placeName, sidesName, squareName, t, tileName, worthName } from "../messages";
import { type TableModel, useTable } from "../model";
import type { Worth } from "../types";
import { useCanContinue } from "../useCanContinue";

/** The tile in play and, on the player's turn, every step of the move as buttons. */
export function TurnPanel() {
  const table = useTable();
  const { turn } = table;
  const { tile, tiles, turn: whose, phase, stack, bonus_turn, displaced } = table.view.value;
  const step = turn.step.value;
  const shown =
    turn.trial.value ?? (tile ? { tile, rotation: 0 } : phase === "draw" ? undefined : tiles.at(-1));
  const seat = table.seat(whose);
  return (
    <section class="panel turn" aria-labelledby="turn" data-step={step ?? "none"}>
      {shown ? (
        <span class="turn-tile" {...imageLabel(tileName(table.kind(shown.tile)))}>
          <TileFace kind={table.kind(shown.tile)} rotation={shown.rotation} />
        </span>
      ) : (
        <span class="turn-tile tile-back">
          <StackIcon />
        </span>
      )}
      <header>
        <h2 id="turn">
          <SeatBadge color={seat.color} />{" "}
          {t(table.awaited() && !table.passedRound() ? "turn.yours" : "turn.theirs", seat)}
        </h2>
        <p class="hint">
          {t("turn.left", { count: stack - Number(phase === "draw") })}{" "}
          {bonus_turn === "playing" && <span class="tag">{t("turn.bonus")}</span>}
        </p>
      </header>
      {step === "meeple" && <SpotChoices />}
      {step === "relocate" && displaced.length > 1 && <OwnerChoices />}
      <p class="turn-note" aria-live="polite">
        <span class="visually-hidden">{spoken(table)}</span> {note(table)} <b>{outcome(table)}</b>
      </p>
      {table.view.value.you !== null && !table.session.past && <Buttons />}
    </section>
  );
}

/** They stay in the page from step to step and turn to turn, so that the focus does. */
function Buttons() {
  const { turn, mainButton } = useTable();
  const canContinue = useCanContinue();
  const step = turn.step.value;
  const main =
    step === "draw"
      ? "draw"
      : step === "relocate"
        ? "move"
        : step === "square" || !step || turn.meepleIsNext.value
          ? "place"
          : "confirm";
  const choosing = step === "meeple";
  return (
    <div class="turn-buttons">
      <Key
        able={choosing ? Boolean(turn.trial.value) : Boolean(step) && step !== "draw"}
        onClick={() => (choosing ? turn.goBack() : turn.browse(1))}
      >
        {t(choosing ? "turn.back" : step === "relocate" ? "turn.next_city" : "turn.next_square")}
      </Key>
      {!choosing && step !== "relocate" && (
        <Key able={(turn.square.value?.fits.length ?? 0) > 1} onClick={() => turn.rotate(1)}>
          <RotateIcon /> {t("turn.rotate")}
        </Key>
      )}
      <Key key="on" primary={mainButton} able={canContinue} onClick={() => turn.goOn()}>
        {t(`turn.${main}`)}
      </Key>
    </div>
  );
}

function Key(props: {
  able: boolean;
  primary?: Ref<HTMLButtonElement>;
  onClick(): void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      ref={props.primary}
      class={props.primary ? "button primary" : "button"}
      aria-disabled={!props.able}
      onClick={() => props.able && props.onClick()}
    >
      {props.children}
    </button>
  );
}

function SpotChoices() {
  const { turn, adviser, landToBe } = useTable();
  const site = turn.site.value;
  if (!site) return null;
  return (
    <fieldset class="choices turn-choices">
      <legend class="visually-hidden">{t("turn.meeple")}</legend>
      <Option name="spot" value="" checked={!turn.spot.value} onChange={() => turn.amend({ spot: null })}>
        {t("turn.no_meeple")}
      </Option>
      {turn.spots.value.map((spot) => {
        const worth = adviser.spots.value.find((advice) => advice.spot === spot);
        return landToBe.value.pieces([nameOf(site, spot)]).map(({ tile, part }) => (
          <Option
            key={spot}
            name="spot"
            value={spot}
            checked={spot === turn.spot.value}
            onChange={() => turn.amend({ spot })}
          >
            <FeatureIcon kind={part.kind} />
            <span>
              {partName(tile, part)} <small>{worth && brief(worth)}</small>
            </span>
          </Option>
        ));
      })}
    </fieldset>
  );
}

function OwnerChoices() {
  const table = useTable();
  const { turn } = table;
  return (
    <fieldset class="choices turn-choices">
      <legend class="visually-hidden">{t("turn.thief")}</legend>
      {turn.relocation.value?.owners.map((owner) => (
        <Option
          key={owner}
          name="owner"
          value={`${owner}`}
          checked={owner === turn.owner.value}
          onChange={() => turn.amend({ owner })}
        >
          {table.view.value.displaced.map(
            (seat, index) => seat === owner && <MeepleIcon key={index} color={table.seat(owner).color} />,
          )}
          <bdi>{table.seat(owner).name}</bdi>
        </Option>
      ))}
    </fieldset>
  );
}

function Option({
  children,
  ...input
}: {
  name: string;
  value: string;
  checked: boolean;
  onChange(): void;
  children: ComponentChildren;
}) {
  return (
    <label class="choice">
      <input type="radio" {...input} />
      {children}
    </label>
  );
}

function brief(worth: Worth): string {
  if (worth.complete && worth.kind !== "field") return t("worth.now", { points: signed(worth.if_completed) });
  return worth.at_end === worth.if_completed
    ? t("worth.so_far", { points: worth.at_end })
    : t("worth.range", worth);
}

/** What the map shows of the choice, for those who cannot see it. */
function spoken({ turn, landToBe, tileSet }: TableModel): string {
  const [site, spot, trial] = [turn.site.value, turn.spot.value, turn.trial.value];
  if (site) {
    const [piece] = spot ? landToBe.value.pieces([nameOf(site, spot)]) : [];
    return piece ? partName(piece.tile, piece.part) : t("turn.no_meeple");
  }
  const kind = trial && tileSet.kinds.get(trial.tile);
  return kind ? t("turn.trial", { square: squareName(trial), sides: sidesName(kind, trial.rotation) }) : "";
}

function note({ turn, adviser, view, landToBe }: TableModel): string {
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

function outcome(table: TableModel): string {
  const { points = [], removed = [] } = table.adviser.preview.value ?? {};
  const changes = points.flatMap((change, seat) =>
    change ? t("turn.points", { name: table.seat(seat).name, points: signed(change) }) : [],
  );
  return [
    ...(changes.length > 0 ? [t("turn.scores", { points: list(changes) })] : []),
    ...(removed.length > 0 ? [t("turn.removes", { count: removed.length })] : []),
  ].join(" ");
}
