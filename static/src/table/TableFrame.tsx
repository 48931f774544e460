import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { TakeBack } from "../game/parts/TableControls";
import { TableNotices } from "../game/parts/TableNotices";
import { t } from "../i18n";
import { ReviewContext } from "../review/slots";
import { Scrolling } from "../ui/Scrolling";
import { compact, DECISION } from "./dock/dock";
import { type Pane, Tabs } from "./dock/Tabs";
import { LogLength } from "./Log";
import type { BaseTableModel } from "./model";
import { PlayerStrip } from "./Player";
import "./table.css";
import "./dock/dock.css";

interface Props<Model extends BaseTableModel> {
  model: Model;
  /** The class and the data attributes that the title's styles select by. */
  class: string;
  data?: Record<`data-${string}`, boolean>;
  statusBar: ComponentChildren;
  /** Over the board, after the shell's notices. */
  banners?: ComponentChildren;
  board: ComponentChildren;
  /** A list of `Player`s. A small screen shows it in brief, and whole at a tap. */
  players: ComponentChildren;
  /** The `DecisionPanel` for whatever the player is in the middle of, if anything. */
  decision?: ComponentChildren;
  /** All else beside the board. A small screen shows one at a time, the first at first. */
  panes: readonly (Pane | false)[];
  /** Takes the place of those three at the end of the game. */
  scoring(result: NonNullable<Model["view"]["value"]["result"]>): ComponentChildren;
  log: ComponentChildren;
  announcer: ComponentChildren;
  /** Dialogs and animations that cover the whole table. */
  overlays?: ComponentChildren;
}

/** The layout of every title's table, with a slot for each part. It runs the model while it is shown. */
export function TableFrame<Model extends BaseTableModel>({ model, ...slots }: Props<Model>) {
  useEffect(() => {
    const stops = [...model.start(), cancelOnEscape(model)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [model]);
  const result = useComputed(() => model.view.value.result).value;
  const prompt = useComputed(() => model.view.value.prompt ?? "");
  const { past, live, version, connection } = model.session;
  const { dock } = model;
  const over = result !== null;
  const review = useContext(ReviewContext);
  useEffect(() => {
    if (!review) dock.reset();
  }, [dock, over]);

  const small = compact.value;
  const own: Pane[] = [
    ...(review?.panes ?? []),
    ...(result
      ? [{ id: "score", label: t("dock.score"), content: slots.scoring(result) }]
      : slots.panes.filter((pane) => pane !== false)),
  ];
  const tabs = [...own, { id: "log", label: t("log.label") }];
  const first = tabs[0]?.id ?? "log";
  const panes = result ? own : [{ id: "players", content: slots.players }, ...own];
  const wanted = dock.shown(first);
  const shown = [null, DECISION, "log", ...panes.map(({ id }) => id)].includes(wanted) ? wanted : first;
  const logSince = (since: number) => <LogLength.Provider value={since}>{slots.log}</LogLength.Provider>;
  const hasLog = !small || shown === "log" || (shown === first && !over && !review);

  return (
    <div
      class={`table ${slots.class}`}
      data-finished={over}
      data-past={past}
      data-version={version}
      data-prompt={prompt}
      data-connection={connection}
      data-pane={small ? (shown ?? "") : undefined}
      {...slots.data}
    >
      {review?.header || slots.statusBar}
      <main>
        {small && !over && (
          <PlayerStrip
            open={shown === "players"}
            onToggle={() => dock.show(shown === "players" ? first : "players")}
          >
            {slots.players}
          </PlayerStrip>
        )}
        <div class="stage">
          <Scrolling class="banners">
            {!past && <TableNotices session={live} logSince={logSince} />}
            {slots.banners}
          </Scrolling>
          {slots.board}
          {review?.inset}
          {!past && <TakeBack session={live} />}
        </div>
        <div class="side">
          {!over && slots.decision}
          {panes
            .filter(({ id }) => !small || id === shown)
            .map(({ id, content }) => (
              <Scrolling key={id} class="pane" data-pane={id}>
                {content}
              </Scrolling>
            ))}
          <LogLength.Provider value={small && shown !== "log" ? "latest" : "whole"}>
            {hasLog && slots.log}
          </LogLength.Provider>
        </div>
        {small && shown !== DECISION && <Tabs dock={dock} panes={tabs} shown={shown} />}
        {slots.announcer}
      </main>
      {review?.footer}
      {slots.overlays}
    </div>
  );
}

function cancelOnEscape(model: BaseTableModel): () => void {
  function onKeyDown({ key, target, defaultPrevented }: KeyboardEvent) {
    const elsewhere = document.querySelector("dialog[open]") ?? (target as Element).closest(".chat");
    if (key === "Escape" && !defaultPrevented && !elsewhere) model.cancel();
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
