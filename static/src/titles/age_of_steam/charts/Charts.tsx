import { useState } from "preact/hooks";
import { t } from "../messages";
import { Production } from "./Production";
import { Supply } from "./Supply";
import { Trains } from "./Trains";

export const CHARTS = [
  { id: "goods", Chart: Production },
  { id: "tiles", Chart: Supply },
  { id: "trains", Chart: Trains },
] as const;

/** A wide screen's charts, one at a time. A small screen has a pane for each. */
export function Charts() {
  const [shown, show] = useState<(typeof CHARTS)[number]>(CHARTS[0]);
  return (
    <section class="sun-charts" aria-label={t("charts.label")}>
      <div class="chart-tabs">
        {CHARTS.map((chart) => (
          <button
            key={chart.id}
            type="button"
            data-tab={chart.id}
            aria-pressed={chart === shown}
            onClick={() => show(chart)}
          >
            {t(`panes.${chart.id}`)}
          </button>
        ))}
      </div>
      <shown.Chart />
    </section>
  );
}
