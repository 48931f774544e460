import { list } from "../../../i18n";
import { rich, t } from "../messages";
import { type TableModel, useTable } from "../model";
import type { News } from "./since";

export function SinceLastTurn() {
  const table = useTable();
  const news = table.aids.news.value;
  if (news.length === 0 || !table.awaited() || table.view.value.phase !== "action") return null;
  const routes = news.flatMap((item) => [...item.routes, ...item.tracks]);
  return (
    <p class="since" {...table.pointing({ routes })}>
      <b>{t("since.heading")}</b>{" "}
      {news.map((item) => (
        <span key={item.seat}>
          {rich("since.player", {
            name: <bdi>{table.seat(item.seat).name}</bdi>,
            actions: list(actions(table, item)),
          })}{" "}
        </span>
      ))}
    </p>
  );
}

function actions({ boardIndex, events }: TableModel, news: News): string[] {
  return [
    ...news.played.map((id) => t("since.played", { title: events.card(id).title })),
    ...news.routes.map((id) => t("since.claimed", { route: boardIndex.route(id).name })),
    ...news.cities.map((id) => t("since.built", { city: boardIndex.city(id) })),
    ...(news.cards > 0 ? [t("since.cards", { count: news.cards })] : []),
    ...(news.tickets > 0 ? [t("since.tickets", { count: news.tickets })] : []),
    ...[...new Set(news.other)].map((type) => t(`since.${type}`)),
  ];
}
