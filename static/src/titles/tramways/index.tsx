import { lazyReview } from "../../review/lazy";
import { TableContext } from "../../table/model";
import type { TitleClient } from "..";
import { TableModel } from "./model";
import { Table } from "./table/Table";
import type { Board, TramFeed } from "./types";
import "./styles/table.css";

export function client(board: unknown): TitleClient {
  return {
    hands: true,
    Review: lazyReview(() => import("./review")),
    table: (feed, aside) => (
      <TableContext.Provider value={new TableModel(feed as TramFeed, board as Board)}>
        <Table aside={aside} />
      </TableContext.Provider>
    ),
  };
}
