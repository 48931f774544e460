import { lazyReview } from "../../review/lazy";
import { TableContext } from "../../table/model";
import type { TitleClient } from "..";
import { TableModel } from "./model";
import { Table } from "./table/Table";
import type { Board, SunFeed } from "./types";
import "./styles/table.css";
import "./styles/decisions.css";
import "./styles/charts.css";

export function client(board: unknown): TitleClient {
  return {
    hands: false,
    Review: lazyReview(() => import("./review")),
    table: (feed, aside) => (
      <TableContext.Provider value={new TableModel(feed as SunFeed, board as Board)}>
        <Table aside={aside} />
      </TableContext.Provider>
    ),
  };
}
