import { useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../../api/http";
import { explain } from "../../../i18n";
import { ensurePlayer } from "../../../shell/NameField";
import { useLoaded } from "../../../shell/useLoaded";
import { cityPair } from "../map/ids";
import type { BoardFile } from "../map/types";
import { digestOf, underWay, useJob } from "./job";
import { type Report, t } from "./messages";
import { Progress } from "./Progress";
import { Results } from "./Results";
import { type ReportRequest, Settings } from "./Settings";
import "./balance.css";

interface Props {
  /** Laid out, and with no faults. */
  board: BoardFile;
  /** The options that suit the board, and how many can play with them. */
  options?: Record<string, unknown>;
  maxPlayers?: number;
}

/** Has the server's bots play a board, and shows what they found. Its headings start at level 3. */
export function BalanceReport({ board, options = {}, maxPlayers = 5 }: Props) {
  const { job, digest, failure, offline, start, cancel } = useJob();
  const session = useLoaded(api.session);
  const present = useMemo(() => digestOf(board), [board]);
  const panel = useRef<HTMLDivElement>(null);
  const [registered, setRegistered] = useState(false);
  const running = underWay(job);
  const report = job?.report && isAbout(job.report, board) ? job.report : null;

  async function run(form: HTMLFormElement, request: ReportRequest) {
    await ensurePlayer(form);
    setRegistered(true);
    const { scenery: _, ...played } = board;
    await start({ ...request, board: played }, present);
    panel.current?.focus(); // The button that had the focus is about to go.
  }

  return (
    <div class="balance" ref={panel} tabindex={-1}>
      <div hidden={running}>
        {!report && <p class="balance-intro">{t("balance.intro")}</p>}
        {"value" in session || session.failure ? (
          <Settings
            options={options}
            maxPlayers={maxPlayers}
            named={registered || Boolean(session.value)}
            again={Boolean(report)}
            run={run}
          />
        ) : null}
      </div>
      {running && <Progress job={job} cancel={() => cancel().then(() => panel.current?.focus())} />}
      <p role="status" class={offline ? "warning" : "visually-hidden"}>
        {offline ? t("balance.offline") : report && t("balance.ready")}
      </p>
      {failure && (
        <p class="warning" role="alert">
          {explain(failure)}
        </p>
      )}
      {report && digest !== present && <p class="warning">{t("balance.stale")}</p>}
      {report && <Results key={job?.id} board={board} report={report} />}
    </div>
  );
}

/** The latest report is worth showing for an edited board, but not for another one. */
function isAbout({ routes }: Report, board: BoardFile): boolean {
  const pairs = new Set(board.routes.map(cityPair));
  return 2 * routes.filter(({ id }) => pairs.has(id)).length >= routes.length;
}
