import type { Game } from "../../api/types";
import { lazyReview } from "../../review/lazy";
import { TableContext } from "../../table/model";
import type { TitleClient } from "..";
import { inPlay } from "./house-rules";
import { layOut } from "./map/autolayout";
import { TableModel } from "./model";
import { Table } from "./table/Table";
import type { Board, RailwaySession, TitleSchemas } from "./types";
import "./styles/table.css";
import "./styles/cards.css";
import "./styles/tickets.css";
import "./styles/decision.css";
import "./cynical/event-cards.css";
import "./cynical/event-panels.css";
import "./cynical/stack.css";
import "./aids/aids.css";
import "./motion/motion.css";

export async function client(file: unknown, reference: unknown): Promise<TitleClient> {
  const board = await layOut(file as Board);
  // The table and its history share one board, and so one drawing of it.
  let shown: Board | undefined;
  return {
    hands: true,
    Review: lazyReview(() => import("./review")),
    table: (feed, aside) => {
      shown ??= inPlay(board, feed.game.peek() as Game);
      return (
        <TableContext.Provider
          value={new TableModel(feed as RailwaySession, shown, reference as TitleSchemas["Reference"])}
        >
          <Table aside={aside} />
        </TableContext.Provider>
      );
    },
  };
}
