import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number } from "../../../i18n";
import { Figure, Tag } from "./Figure";
import { MEASURES } from "./heat";
import {
  type Estimate,
  type Flag,
  percent,
  type Report,
  routeName,
  signedTenths,
  t,
  tenths,
} from "./messages";
import { easiestFirst, mostContested } from "./sorting";

const FIGURES = [
  ["rounds", tenths],
  ["score", tenths],
  ["margin", tenths],
  ["tickets_kept", tenths],
  ["tickets_completed", percent],
  ["routes_claimed", percent],
  ["blocks", tenths],
  ["stations", tenths],
  ["stalled", percent],
] as const;

interface SheetProps {
  heading: string;
  columns: string[];
  rows: ComponentChildren[][];
}

const figure = (estimate: Estimate | null, form = percent) => <Figure estimate={estimate} form={form} />;
const flagged = (name: string, flag: Flag) => (
  <>
    {name} <Tag flag={flag} />
  </>
);

export function Figures({ report: { figures, europe } }: { report: Report }) {
  const boards = europe ? [figures, europe.figures] : [figures];
  const columns = [t("balance.figures.mean"), t("balance.figures.board"), t("balance.figures.europe")];
  return (
    <section>
      <h3>{t("balance.figures")}</h3>
      <Sheet
        heading={t("balance.figures")}
        columns={columns.slice(0, boards.length + 1)}
        rows={FIGURES.map(([name, form]) => [
          t(`balance.figures.${name}`),
          ...boards.map((board) => figure(board[name], form)),
        ])}
      />
    </section>
  );
}

/** Every figure behind the map and the charts. */
export function Tables({ report }: { report: Report }) {
  const ticketColumns = ["points", "trains", "kept", "completed", "net", "expected"] as const;
  return (
    <div>
      <Folded
        heading={t("balance.table.routes")}
        columns={[t("balance.map.route"), ...MEASURES.map((measure) => t(`balance.${measure}`))]}
        rows={mostContested(report).map((route) => [
          flagged(routeName(route), route.flag),
          ...MEASURES.map((measure) => figure(route[measure])),
        ])}
      />
      <Folded
        heading={t("balance.table.tickets")}
        columns={[t("balance.ticket"), ...ticketColumns.map((column) => t(`balance.ticket.${column}`))]}
        rows={easiestFirst(report).map(({ name, flag, points, trains, kept, completed, net, expected }) => [
          flagged(name, flag),
          number(points),
          trains === null ? "–" : number(trains),
          figure(kept),
          figure(completed),
          figure(net, signedTenths),
          expected === null ? "–" : signedTenths(expected),
        ])}
      />
      <Folded
        heading={t("balance.table.seats")}
        columns={[t("balance.seat"), t("balance.seat.wins"), t("balance.seat.lead")]}
        rows={report.seats.map(({ wins, lead, flag }, index) => [
          flagged(t("balance.seat.place", { place: index + 1 }), flag),
          figure(wins),
          figure(lead, signedTenths),
        ])}
      />
      <Folded
        heading={t("balance.table.lengths")}
        columns={[t("balance.length.rounds"), t("balance.length.games")]}
        rows={report.lengths.map(({ rounds, games }) => [number(rounds), figure(games)])}
      />
    </div>
  );
}

function Folded(sheet: SheetProps) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{sheet.heading}</summary>
      {open && (
        <section class="balance-scroll" aria-label={sheet.heading} tabindex={0}>
          <Sheet {...sheet} />
        </section>
      )}
    </details>
  );
}

function Sheet({ heading, columns, rows }: SheetProps) {
  return (
    <table aria-label={heading}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
