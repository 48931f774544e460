import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { TakeBack } from "../game/parts/TableControls";
import { TableNotices } from "../game/parts/TableNotices";
import type { BaseTableModel } from "./model";

interface Props<Model extends BaseTableModel> {
  model: Model;
  /** The class and the data attributes that the title's styles select by. */
  class: string;
  data?: Record<`data-${string}`, boolean>;
  statusBar: ComponentChildren;
  /** Over the board, after the shell's notices. */
  banners?: ComponentChildren;
  board: ComponentChildren;
  /** Beside the board, until `scoring` takes their place at the end of the game. */
  panels: ComponentChildren;
  scoring(result: NonNullable<Model["view"]["value"]["result"]>): ComponentChildren;
  log: ComponentChildren;
  announcer: ComponentChildren;
  /** Dialogs and animations that cover the whole table. */
  overlays?: ComponentChildren;
}

/** The layout of every title's table, with a slot for each part. It runs the model while it is shown. */
export function TableFrame<Model extends BaseTableModel>({ model, ...slots }: Props<Model>) {
  useEffect(() => {
    const stops = model.start();
    return () => {
      for (const stop of stops) stop();
    };
  }, [model]);
  const result = useComputed(() => model.view.value.result).value;
  const prompt = useComputed(() => model.view.value.prompt ?? "");
  const { past, live, version, connection } = model.session;
  return (
    <div
      class={`table ${slots.class}`}
      data-finished={result !== null}
      data-past={past}
      data-version={version}
      data-prompt={prompt}
      data-connection={connection}
      {...slots.data}
    >
      {slots.statusBar}
      <main>
        <div class="stage">
          <div class="banners">
            {!past && <TableNotices session={live} />}
            {slots.banners}
          </div>
          {slots.board}
          {!past && <TakeBack session={live} />}
        </div>
        <div class="side">
          {result ? slots.scoring(result) : slots.panels}
          {slots.log}
        </div>
        {slots.announcer}
      </main>
      {slots.overlays}
    </div>
  );
}
