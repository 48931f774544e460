/** The map in words, for those who cannot see it. */
import { list } from "../../../i18n";
import { columnAndRow } from "../../../table/grid/cursor";
import { type Cell, hasCell, sameCell } from "../../../table/grid/grid";
import { GRID } from "../art/curves";
import type { TableModel } from "../model";
import { cityName, cubesName, t } from "./messages";

/** A city by its letter, and anything else by where it is. */
export function placeName({ network, board }: TableModel, hex: Cell): string {
  const [city, where] = [network.value.city(hex), columnAndRow(GRID, board.hexes, hex)];
  if (city?.name) return city.name;
  return t(city ? "sun.blank_at" : network.value.isTown(hex) ? "sun.town_at" : "sun.hex_at", where);
}

/** What is on a hex: nothing for an empty one. */
export function contents(table: TableModel, hex: Cell): string[] {
  const network = table.network.value;
  const city = network.city(hex);
  const links = network.links
    .filter(({ hexes }) => hasCell(hexes, hex))
    .map(({ hexes, owner }) => {
      const ends = [hexes[0], hexes.at(-1)].filter((end) => !sameCell(end, hex));
      const [to, from] = ends.reverse().map((end) => placeName(table, end as Cell));
      const name = owner === null ? "" : table.seat(owner).name;
      return t(from ? "sun.track" : "sun.link", { owned: owner !== null, name, from, to });
    });
  return [
    city ? t("sun.holds", { city: cityName(city), cubes: cubesName(city.cubes) }) : "",
    network.isTown(hex) ? t("sun.town") : "",
    links.length > 0 ? t("sun.links", { links: list(links) }) : "",
  ].filter(Boolean);
}

export function describe(table: TableModel, hex: Cell): string {
  const { route, task } = table.turn;
  const cost = route.drawn.value?.ends.find((end) => sameCell(end.hex, hex))?.cost;
  const held = contents(table, hex);
  let offer = "";
  if (hasCell(route.drawn.value?.hexes ?? [], hex)) offer = t("sun.on_route");
  else if (cost !== undefined) offer = t("sun.ends_for", { cost });
  else if (hasCell(task.value?.targets() ?? [], hex)) offer = t("sun.can_pick");
  const where = t("sun.where", columnAndRow(GRID, table.board.hexes, hex));
  return [...(held.length > 0 ? held : [t("sun.empty")]), offer, where].filter(Boolean).join(" ");
}
