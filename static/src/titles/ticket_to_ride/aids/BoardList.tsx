import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SearchIcon } from "../../../art/icons";
import { Dialog } from "../../../ui/Dialog";
import { IconButton } from "../../../ui/IconButton";
import { CardChip } from "../art/CardChip";
import { t } from "../messages";
import { useTable } from "../model";

/** City search, and the board as a list for those who do not use the map. */
export function BoardListButton() {
  const [open, setOpen] = useState(false);
  const then = useRef<() => void>(undefined);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "/" || document.querySelector("dialog")) return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  // A dialog hands the focus back as it closes, so what was chosen in it must happen after that.
  function choose(chosen: () => void) {
    then.current = chosen;
    document.querySelector("dialog")?.close();
  }

  function onClose() {
    setOpen(false);
    then.current?.();
    then.current = undefined;
  }

  return (
    <>
      <IconButton label={t("search.open")} onClick={() => setOpen(true)}>
        <SearchIcon />
      </IconButton>
      {open && (
        <Dialog heading={t("search.heading")} onClose={onClose}>
          <BoardList choose={choose} />
        </Dialog>
      )}
    </>
  );
}

function BoardList({ choose }: { choose(chosen: () => void): void }) {
  const table = useTable();
  const { boardIndex, aids, pieces } = table;
  const [query, setQuery] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const cities = matching(table.board.cities, query);
  const playing = table.playing();
  const show = (city: string) => () => {
    aids.focusOn.value = { city, key: Date.now() };
  };

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (cities[0]) choose(show(cities[0].id));
  }

  return (
    <div class="board-list">
      <form onSubmit={onSubmit}>
        <label class="field">
          <span>{t("search.label")}</span>
          <input
            ref={input}
            type="search"
            autocomplete="off"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </label>
      </form>
      <p class="hint" role="status">
        {t("search.found", { count: cities.length })}
      </p>
      {cities.map(({ id }) => (
        <section key={id}>
          <h3>
            <button type="button" onClick={() => choose(show(id))}>
              {pieces.cityName(id)}
            </button>
          </h3>
          <ul>
            {boardIndex.routesAt(id, table.events.added.value).map((route) => (
              <li key={route.id}>
                <button
                  type="button"
                  data-claimable={pieces.claimable.value.has(route.id)}
                  onClick={() => choose(playing ? () => table.pickRoute(route.id) : show(id))}
                >
                  {route.color !== "grey" && <CardChip color={route.color} />} {pieces.routeName(route.id)}{" "}
                  {pieces.claimable.value.has(route.id) && <span class="tag">{t("search.claimable")}</span>}
                </button>
              </li>
            ))}
            {table.sites.value.has(id) && (
              <li>
                <button type="button" onClick={() => choose(() => table.pick({ city: id }))}>
                  {t("station.heading", { city: boardIndex.city(id) })}
                </button>
              </li>
            )}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Accents are ignored, and an id counts too: "kobenhavn" finds København. Those that start so come first. */
export function matching<City extends { id: string; name: string }>(
  cities: readonly City[],
  query: string,
): City[] {
  const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const at = ({ id, name }: City) => Math.max(plain(name).indexOf(plain(query)), id.indexOf(plain(query)));
  return cities
    .filter((city) => at(city) >= 0)
    .sort((a, b) => Math.sign(at(a)) - Math.sign(at(b)) || a.name.localeCompare(b.name));
}
