import { number } from "../../../i18n";
import { imageLabel } from "../../../table/Player";
import { SeatBadge } from "../../../ui/SeatBadge";
import { dollars, t } from "../messages";
import { useTable } from "../model";

/** The upkeep of every train, with each player on theirs, and how income falls. */
export function Trains() {
  const table = useTable();
  const { train_upkeep, income_reduction } = table.board;
  const { players, order } = table.view.value;
  const rows = Math.max(...train_upkeep.map(({ by_capacity }) => by_capacity.length));
  const owners = (links: number, capacity: number) =>
    order
      .filter((seat) => players[seat]?.links === links && players[seat].capacity === capacity)
      .map((seat) => table.seat(seat));
  return (
    <div class="sun-chart">
      <table class="upkeep">
        <caption>{t("trains.upkeep")}</caption>
        <tbody>
          <tr>
            <th scope="col">{t("trains.links")}</th>
            {train_upkeep.map(({ links }) => (
              <th key={links} scope="col">
                {number(links)}
              </th>
            ))}
          </tr>
          {Array.from({ length: rows }, (_, row) => (
            <tr key={row}>
              <th scope="row">{t("trains.capacity", { capacity: row + 1 })}</th>
              {train_upkeep.map(({ links, by_capacity: { [row]: upkeep } }) => (
                <td key={links}>
                  {upkeep !== undefined && dollars(upkeep)}
                  <span class="upkeep-owners">
                    {owners(links, row + 1).map(({ name, color }) => (
                      <span key={color} {...imageLabel(name)}>
                        <SeatBadge color={color} />
                      </span>
                    ))}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <table class="upkeep">
        <caption>{t("trains.reduction")}</caption>
        <tbody>
          <tr>
            <th scope="row">{t("trains.from")}</th>
            {income_reduction.map(({ from }) => (
              <td key={from}>{number(from)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">{t("trains.falls")}</th>
            {income_reduction.map(({ from, lose }) => (
              <td key={from}>{number(lose)}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
