import { number } from "../../../i18n";
import { Figure, Tag } from "./Figure";
import {
  type Estimate,
  type Flag,
  type Form,
  percent,
  type Report,
  routeName,
  signedTenths,
  t,
} from "./messages";
import { easiestFirst, mostContested } from "./sorting";

const ROWS = 8;
const MOST_TICKS = 8;

interface Row {
  label: string;
  estimate: Estimate;
  flag: Flag;
  /** What it is held against. */
  mark?: number | null;
}

export function Charts({ report }: { report: Report }) {
  const { europe, players } = report;
  const contested = mostContested(report).map((route) => ({
    label: routeName(route),
    estimate: route.contested,
    flag: route.flag,
    mark: europe?.most_contested,
  }));
  const unused = [...report.routes]
    .sort((a, b) => a.claimed.value - b.claimed.value)
    .map((route) => ({ label: routeName(route), estimate: route.claimed, flag: route.flag }));
  const tickets = easiestFirst(report).flatMap(({ name, points, net, expected, flag }) =>
    net ? { label: t("balance.ticket.valued", { name, points }), estimate: net, flag, mark: expected } : [],
  );
  const seats = report.seats.map(({ wins, flag }, index) => ({
    label: t("balance.seat.place", { place: index + 1 }),
    estimate: wins,
    flag,
    mark: 1 / players,
  }));
  return (
    <>
      <DotChart
        heading={t("balance.chart.routes")}
        note={`${t("balance.contested.meaning")} ${europe ? t("balance.chart.routes.europe") : ""}`}
        rows={contested.slice(0, ROWS)}
        form={percent}
      />
      <DotChart
        heading={t("balance.chart.unused")}
        note={t("balance.claimed.meaning")}
        rows={unused.slice(0, ROWS)}
        form={percent}
      />
      <DotChart
        heading={t("balance.chart.tickets")}
        note={t("balance.chart.tickets.note")}
        rows={tickets.filter((_, index) => index < ROWS / 2 || index >= tickets.length - ROWS / 2)}
        form={signedTenths}
      />
      <DotChart
        heading={t("balance.chart.seats")}
        note={t("balance.chart.seats.note")}
        rows={seats}
        form={percent}
      />
      <Lengths lengths={report.lengths} />
    </>
  );
}

/** A table with a plot in it, so that a screen reader gets the same rows as the eye. */
function DotChart({ heading, note, rows, form }: { heading: string; note: string; rows: Row[]; form: Form }) {
  const ends = [0, ...rows.flatMap(({ estimate, mark }) => [estimate.low, estimate.high, mark ?? 0])];
  const least = Math.min(...ends);
  const at = (value: number) => `${4 + (92 * (value - least)) / (Math.max(...ends) - least || 1)}%`;
  return (
    <section>
      <h3>{heading}</h3>
      <p class="hint">{note}</p>
      <table class="dot-chart" aria-label={heading}>
        <tbody>
          {rows.map(({ label, estimate, flag, mark }, index) => (
            <tr key={index} data-flagged={flag ?? undefined}>
              <th scope="row">
                {label} <Tag flag={flag} />
              </th>
              <td class="dot-plot" aria-hidden="true">
                <svg role="none">
                  <line class="plot-axis" x1={at(0)} x2={at(0)} y2="100%" />
                  {typeof mark === "number" && (
                    <line class="plot-mark" x1={at(mark)} x2={at(mark)} y2="100%" />
                  )}
                  <line x1={at(estimate.low)} x2={at(estimate.high)} y1="50%" y2="50%" />
                  <circle cx={at(estimate.value)} cy="50%" r={4.5} />
                </svg>
              </td>
              <td>
                <Figure estimate={estimate} form={form} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Lengths({ lengths }: { lengths: Report["lengths"] }) {
  const shortest = lengths[0]?.rounds ?? 0;
  const columns = (lengths.at(-1)?.rounds ?? 0) - shortest + 1;
  const top = Math.ceil(10 * Math.max(...lengths.map(({ games }) => games.high))) / 10;
  const x = (rounds: number, offset = 0.5) => `${11 + (88 * (rounds - shortest + offset)) / columns}%`;
  const y = (share: number) => 170 - (160 * share) / top;
  const ticks = Array.from({ length: columns }, (_, index) => shortest + index).filter(
    (rounds) => rounds % Math.ceil(columns / MOST_TICKS) === 0,
  );
  return (
    <section>
      <h3>{t("balance.chart.length")}</h3>
      <p class="hint">{t("balance.chart.length.note")}</p>
      <svg class="length-chart" aria-hidden="true">
        {[0, top / 2, top].map((share) => (
          <g key={share}>
            <line class="plot-axis" x1="11%" x2="100%" y1={y(share)} y2={y(share)} />
            <text x="9.5%" y={y(share) + 4} text-anchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        {lengths.map(({ rounds, games }) => (
          <g key={rounds}>
            <rect
              x={x(rounds, 0.08)}
              width={`${74 / columns}%`}
              y={y(games.value)}
              height={y(0) - y(games.value)}
            />
            <line x1={x(rounds)} x2={x(rounds)} y1={y(games.low)} y2={y(games.high)} />
          </g>
        ))}
        {ticks.map((rounds) => (
          <text key={rounds} x={x(rounds)} y={188} text-anchor="middle">
            {number(rounds)}
          </text>
        ))}
      </svg>
    </section>
  );
}
