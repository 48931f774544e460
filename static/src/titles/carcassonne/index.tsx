import { lazyReview } from "../../review/lazy";
import { TableContext } from "../../table/model";
import type { TitleClient } from "..";
import { TableModel, type TileSet } from "./model";
import { Table } from "./table/Table";
import type { TileFeed, TitleSchemas } from "./types";
import "./styles/table.css";
import "./styles/turn.css";
import "./styles/aids.css";

export function client(board: unknown, reference: unknown): TitleClient {
  const { tiles, meeples, farmers } = reference as TitleSchemas["Reference"];
  const kinds = new Map((board as TitleSchemas["TileFile"]).tiles.map((kind) => [kind.id, kind]));
  const tileSet: TileSet = { kinds, counts: tiles, meeples, farmers, viewpoint: {} };
  return {
    hands: false,
    Review: lazyReview(() => import("./review")),
    table: (feed, aside) => (
      <TableContext.Provider value={new TableModel(feed as TileFeed, tileSet)}>
        <Table aside={aside} />
      </TableContext.Provider>
    ),
  };
}
