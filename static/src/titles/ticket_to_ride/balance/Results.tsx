import type { Reason } from "../../../api/types";
import { list, tOr } from "../../../i18n";
import type { BoardFile } from "../map/types";
import { Charts } from "./Charts";
import { HeatMap } from "./HeatMap";
import { type Report, signedTenths, t } from "./messages";
import { Figures, Tables } from "./Tables";

export function Results({ board, report }: { board: BoardFile; report: Report }) {
  const { games, players, level, seed } = report;
  return (
    <>
      <section class="balance-findings">
        <h3>{t("balance.findings")}</h3>
        <ul>
          {report.findings.map((finding) => (
            <li key={finding.detail} data-calm={/_even$|^length/.test(finding.code) || undefined}>
              {translated(finding)}
            </li>
          ))}
        </ul>
        <p class="hint">
          {t("balance.terms", { games, players, level: tOr(`bot.${level}`, level), seed: String(seed) })}{" "}
          {t("balance.caveat")}
        </p>
      </section>
      <HeatMap board={board} routes={report.routes} />
      <div class="balance-charts">
        <Charts report={report} />
        <Figures report={report} />
      </div>
      <Tables report={report} />
      <button type="button" class="button" onClick={() => download(report)}>
        {t("balance.download")}
      </button>
    </>
  );
}

function translated({ code, detail, params }: Reason): string {
  const names = (params.names ?? []) as string[];
  const more = Number(params.count) > names.length;
  const lead = signedTenths(Number(params.lead ?? 0));
  return tOr(`balance.finding.${code}`, detail, { ...params, names: list(names), more, lead });
}

function download(report: Report) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(report)], { type: "application/json" }));
  link.download = "balance-report.json";
  link.click();
  URL.revokeObjectURL(link.href);
}
