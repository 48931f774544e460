import type { ReadonlySignal } from "@preact/signals";
import { CloseIcon, SearchIcon } from "../../../art/icons";
import { DialogButton } from "../../../ui/Dialog";
import { IconButton } from "../../../ui/IconButton";
import { Scrolling } from "../../../ui/Scrolling";
import { FeatureIcon, MeepleIcon } from "../art/Meeple";
import { nameOf } from "../land";
import { featureName, names, placeName, t, tileName, worthName } from "../messages";
import { useTable } from "../model";
import type { Advice } from "../types";
import { Counted } from "./RemainingTiles";

type Feature = Advice["features"][string];

/** Describes the inspected feature or square. It is `high` on the map when that is low. */
export function Inspector({ high }: { high: ReadonlySignal<boolean> }) {
  const table = useTable();
  const { inspected, adviser, land } = table;
  const target = inspected.value;
  const feature = target && "feature" in target && adviser.features.value[target.feature];
  const square = target && "square" in target && adviser.advice.value?.squares[nameOf(target.square)];
  const close = () => {
    inspected.value = table.pointed.value = null;
  };
  return (
    <div class="inspector" data-high={high} data-open={Boolean(feature || square)}>
      <Scrolling class="inspector-body">
        <div role="status">
          {feature && <Facts feature={feature} />}
          {feature && (
            <span class="visually-hidden">
              {t("land.list.at", { square: placeName(land.value, target.feature) })}
            </span>
          )}
          {square && <Fitting kinds={square} />}
        </div>
      </Scrolling>
      {(feature || square) && (
        <IconButton label={t("app.close")} onClick={close}>
          <CloseIcon />
        </IconButton>
      )}
    </div>
  );
}

function Facts({ feature }: { feature: Feature }) {
  const table = useTable();
  const { meeples, result } = table.view.value;
  const seats = feature.segments.flatMap((segment) => meeples[segment] ?? []);
  const settled = feature.complete && feature.kind !== "field";
  return (
    <span class="feature-facts">
      <b>
        <FeatureIcon kind={feature.kind} /> {featureName(feature)}
      </b>{" "}
      <span>{result && !settled ? t("worth.final", feature) : worthName(feature)}</span>{" "}
      {!settled && (
        <span>
          {[...new Set(seats)].map((seat) => {
            const own = seats.filter((other) => other === seat);
            return (
              <span
                key={seat}
                role="img"
                aria-label={t("feature.meeples", { name: table.seat(seat).name, count: own.length })}
              >
                {own.map((_, index) => (
                  <MeepleIcon key={index} color={table.seat(seat).color} />
                ))}
              </span>
            );
          })}{" "}
          {seats.length > 0
            ? t("feature.held", { count: feature.owners.length, names: names(table, feature.owners) })
            : t("feature.free")}
        </span>
      )}
    </span>
  );
}

function Fitting({ kinds }: { kinds: readonly string[] }) {
  const table = useTable();
  const { remaining, tile } = table.view.value;
  const left = (id: string) => (remaining[id] ?? 0) + Number(id === tile);
  const count = kinds.reduce((sum, id) => sum + left(id), 0);
  return (
    <span class="feature-facts">
      <b>{count > 0 ? t("land.fitting", { count }) : t("land.dead")}</b>
      <span class="fitting">
        {kinds.map((id) => (
          <Counted key={id} id={id} count={left(id)} label={tileName(table.kind(id))} />
        ))}
      </span>
    </span>
  );
}

export function FeatureListButton() {
  return (
    <DialogButton label={t("land.list")} icon={<SearchIcon />}>
      <FeatureList />
    </DialogButton>
  );
}

/** The map's features as a list, most valuable first. Picking a line shows it. */
function FeatureList() {
  const table = useTable();
  const features = Object.entries(table.adviser.features.value).sort(
    ([, a], [, b]) => b.if_completed - a.if_completed,
  );
  const groups = {
    held: features.filter(([, { owners }]) => owners.length > 0),
    open: features.filter(
      ([, { owners, complete, if_completed }]) => owners.length === 0 && !complete && if_completed > 0,
    ),
  };
  function show({ currentTarget }: Event, id: string, { segments }: Feature) {
    (currentTarget as Element).closest("dialog")?.close();
    table.inspected.value = { feature: id };
    table.pointed.value = { segments };
  }
  return (
    <>
      {(["held", "open"] as const).map((group) => (
        <section key={group}>
          <h3>{t(`land.list.${group}`)}</h3>
          {groups[group].length === 0 && <p>{t("land.list.none")}</p>}
          <ul class="feature-list">
            {groups[group].map(([id, feature]) => (
              <li key={id}>
                <button type="button" onClick={(event) => show(event, id, feature)}>
                  <Facts feature={feature} />{" "}
                  <small>{t("land.list.at", { square: placeName(table.land.value, id) })}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
