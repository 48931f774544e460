import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { signed } from "../../../i18n";
import { bearing } from "../art/bearing";
import { MeepleIcon } from "../art/Meeple";
import { PartPicture } from "../art/Tile";
import { nameOf, type Piece } from "../land";
import { partName, sideOf, t } from "../messages";
import { useTable } from "../model";
import type { Worth } from "../types";

/** Up to nine: no meeple, and the four roads and four fields of a crossing. */
export function SpotChoices() {
  const { turn, adviser, landToBe } = useTable();
  const [site, spots] = [turn.site.value, turn.spots.value];
  if (!site) return null;
  return (
    <fieldset class="choices turn-choices" data-many={spots.length > 3}>
      <legend class="visually-hidden">{t("turn.meeple")}</legend>
      <Option name="spot" value="" checked={!turn.spot.value} onChange={() => turn.amend({ spot: null })}>
        <MeepleIcon />
        <span>{t("turn.no_meeple")}</span>
      </Option>
      {spots.map((spot) => {
        const worth = adviser.spots.value.find((advice) => advice.spot === spot);
        return landToBe.value.pieces([nameOf(site, spot)]).map((piece) => (
          <Option
            key={spot}
            name="spot"
            value={spot}
            checked={spot === turn.spot.value}
            onChange={() => turn.amend({ spot })}
          >
            <PartPicture plan={piece.tile.plan} part={piece.part} />
            <span>
              <span aria-hidden="true">{shortName(piece)}</span>
              <span class="visually-hidden">{partName(piece.tile, piece.part)}</span>{" "}
              <small>{worth && brief(worth)}</small>
            </span>
          </Option>
        ));
      })}
    </fieldset>
  );
}

export function OwnerChoices() {
  const table = useTable();
  const { turn } = table;
  const owners = turn.relocation.value?.owners ?? [];
  return (
    <fieldset class="choices turn-choices">
      <legend class="visually-hidden">{t("turn.thief")}</legend>
      {owners.map((owner) => (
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

interface OptionProps {
  name: string;
  value: string;
  checked: boolean;
  onChange(): void;
  children: ComponentChildren;
}

function Option({ children, ...input }: OptionProps) {
  const label = useRef<HTMLLabelElement>(null);
  useEffect(() => {
    // With large text the list scrolls, and a choice made on the map may be out of its sight.
    if (input.checked) label.current?.scrollIntoView({ block: "nearest" });
  }, [input.checked]);
  return (
    <label ref={label} class="choice">
      <input type="radio" {...input} />
      {children}
    </label>
  );
}

function shortName({ tile, part }: Piece): string {
  const name = t(`feature.${part.kind}`);
  if (!sideOf(tile, part)) return name;
  return t("feature.short", { name, side: t(`compass.short.${bearing(tile.plan, part)}`) });
}

function brief(worth: Worth): string {
  if (worth.complete && worth.kind !== "field") return t("worth.now", { points: signed(worth.if_completed) });
  return worth.at_end === worth.if_completed
    ? t("worth.so_far", { points: worth.at_end })
    : t("worth.range", worth);
}
