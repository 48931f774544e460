import { DialogButton } from "../../../ui/Dialog";
import { StackIcon } from "../art/Meeple";
import { TileFace } from "../art/Tile";
import { t, tileName } from "../messages";
import { useTable } from "../model";

export function RemainingTiles() {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <section class="stack-aside" aria-labelledby="to-come" tabIndex={0}>
      <h2 id="to-come" class="side-heading">
        {t("stack.count", { count: useTable().view.value.stack })}
      </h2>
      <Kinds />
    </section>
  );
}

export function RemainingTilesButton() {
  return (
    <DialogButton label={t("stack.heading")} icon={<StackIcon />}>
      <Kinds outOf />
      <Discarded />
    </DialogButton>
  );
}

/** Every kind keeps its place, so that the eye learns where to look. */
export function Kinds({ outOf }: { outOf?: boolean }) {
  const table = useTable();
  const { remaining } = table.view.value;
  return (
    <ul class="kinds">
      {Object.entries(table.tileSet.counts).map(([id, all]) => (
        <li key={id} data-left={remaining[id] ?? 0}>
          <Counted
            id={id}
            count={remaining[id] ?? 0}
            all={outOf ? all : undefined}
            label={t("stack.kind", { name: tileName(table.kind(id)), left: remaining[id] ?? 0, all })}
          />
        </li>
      ))}
    </ul>
  );
}

function Discarded() {
  const table = useTable();
  const { discarded } = table.view.value;
  if (discarded.length === 0) return null;
  return (
    <section>
      <h3>{t("stack.discarded")}</h3>
      <ul class="kinds">
        {discarded.map((id, index) => (
          <li key={index}>
            <Counted id={id} count={0} label={tileName(table.kind(id))} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Counted({
  id,
  count,
  all,
  label,
}: {
  id: string;
  count: number;
  all?: number;
  label: string;
}) {
  return (
    <span class="counted" role="img" aria-label={label}>
      <TileFace kind={useTable().kind(id)} />
      {count > 0 && <b>{all ? t("stack.out_of", { count, all }) : count}</b>}
    </span>
  );
}
