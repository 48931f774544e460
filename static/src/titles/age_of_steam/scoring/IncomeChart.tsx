import { list, number } from "../../../i18n";
import { SEAT_SYMBOLS, seatInk } from "../../../seat-colors";
import { t } from "../messages";
import { useTable } from "../model";
import { incomesByTurn } from "./incomes";

const PLOT = { left: 36, right: 292, top: 12, bottom: 132 };

/** Everyone's income over the turns. Each line ends in its player's badge. */
export function IncomeChart() {
  const table = useTable();
  const { players, turn: turns } = table.view.value;
  const series = incomesByTurn(table.session.log.standing.value, players.length, turns);
  const all = series.flat().map(({ income }) => income);
  const step = Math.max(...all) - Math.min(...all) > 25 ? 10 : 5;
  const [low, high] = [Math.floor(Math.min(...all) / step), Math.ceil(Math.max(1, ...all) / step)];
  const x = (turn: number) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const y = (income: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (income / step - low)) / (high - low);
  const pointed = table.pointed.value?.seat;
  const ends = series.map((points) => points.at(-1) ?? { turn: 0, income: 0 });
  return (
    <figure class="income-chart">
      <figcaption>{t("account.chart")}</figcaption>
      <svg viewBox="0 0 330 156" aria-hidden="true">
        {Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step).map((income) => (
          <g key={income}>
            <path class="chart-rule" d={`M${PLOT.left} ${y(income)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(income) + 4} text-anchor="end">
              {number(income)}
            </text>
          </g>
        ))}
        {Array.from({ length: turns }, (_, index) => (
          <text key={index} x={x(index + 1)} y={PLOT.bottom + 18} text-anchor="middle">
            {number(index + 1)}
          </text>
        ))}
        {series.map((points, seat) => {
          const { color } = table.seat(seat);
          const end = ends[seat] as (typeof ends)[number];
          // Badges that would cover each other stand side by side.
          const crowd = ends
            .slice(0, seat)
            .filter(
              ({ turn, income }) => turn === end.turn && Math.abs(y(income) - y(end.income)) < 9,
            ).length;
          return (
            <g
              key={color}
              style={{ color: `var(--seat-${color})` }}
              opacity={pointed === undefined || pointed === seat ? 1 : 0.25}
            >
              <polyline points={points.map(({ turn, income }) => `${x(turn)},${y(income)}`).join(" ")} />
              <g transform={`translate(${x(end.turn) + Math.min(crowd, 3) * 10} ${y(end.income)}) scale(.8)`}>
                <circle r="8.4" />
                <path d={SEAT_SYMBOLS[color]} fill={seatInk(color)} />
              </g>
            </g>
          );
        })}
      </svg>
      <ul class="visually-hidden">
        {series.map((points, seat) => (
          <li key={seat}>
            {t("account.incomes", {
              name: table.seat(seat).name,
              incomes: list(points.slice(1).map(({ income }) => number(income))),
            })}
          </li>
        ))}
      </ul>
    </figure>
  );
}
