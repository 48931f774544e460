import { handOnly } from "../../../game/screen";
import { ScreenReaderLabel } from "../../../ui/ScreenReaderLabel";
import { BoardListButton } from "../aids/BoardList";
import { PlanSummary } from "../aids/Planner";
import { CardChip } from "../art/CardChip";
import { FerryIcon, TunnelIcon } from "../art/icons";
import { t } from "../messages";
import { useTable } from "../model";
import "../styles/moves.css";

/** In front of a TV, a phone has this list where the map would be. The plan's routes come first. */
export function Moves() {
  const table = useTable();
  const { boardIndex, draft } = table;
  const planned = new Set(table.aids.drawnPlan.value?.routes);
  const routes = [...table.pieces.claimable.value]
    .map((id) => boardIndex.route(id))
    .sort((a, b) => Number(planned.has(b.id)) - Number(planned.has(a.id)) || a.name.localeCompare(b.name));
  const sites = [...table.sites.value.keys()].sort((a, b) =>
    boardIndex.city(a).localeCompare(boardIndex.city(b)),
  );
  const showMap = () => {
    handOnly.value = null;
  };
  return (
    <section class="moves" aria-labelledby="moves">
      <div class="moves-heading">
        <h2 id="moves">{t("moves.heading")}</h2>
        <BoardListButton />
        <button type="button" class="button" onClick={showMap}>
          {t("moves.map")}
        </button>
      </div>
      <div class="moves-list">
        <PlanSummary />
        {sites.length > 0 && (
          <select
            aria-label={t("moves.station")}
            value={draft.current.value.city ?? ""}
            onChange={({ currentTarget: { value } }) => table.pick(value ? { city: value } : {})}
          >
            <option value="">{t("moves.station")}</option>
            {sites.map((city) => (
              <option key={city} value={city}>
                {boardIndex.city(city)}
              </option>
            ))}
          </select>
        )}
        {routes.length === 0 && <p>{t("moves.none", { awaited: table.awaited() })}</p>}
        {routes.map((route) => (
          <button
            key={route.id}
            type="button"
            class="button"
            aria-pressed={table.pieces.selected.value?.route === route.id}
            onClick={() => table.pickRoute(route.id)}
          >
            <ScreenReaderLabel
              as={`${table.pieces.routeName(route.id)}${planned.has(route.id) ? t("moves.planned_aside") : ""}`}
            >
              <span class="moves-name">{route.name}</span>
              {planned.has(route.id) && <span class="tag">{t("moves.planned")}</span>}
              {route.tunnel && <TunnelIcon />}
              {route.ferry > 0 && <FerryIcon />}
              {route.length}
              {route.color === "grey" ? <span class="moves-grey" /> : <CardChip color={route.color} />}
            </ScreenReaderLabel>
          </button>
        ))}
      </div>
    </section>
  );
}
