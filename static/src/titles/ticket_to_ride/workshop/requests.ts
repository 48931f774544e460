import { call, Refusal } from "../../../api/http";
import type { Reason, Schemas } from "../../../api/types";
import type { Board } from "../types";

export type Fault = Schemas["BoardFault"];
export type BoardInfo = Schemas["BoardInfo"];
export type SavedBoard = Schemas["SavedBoard"];
export type Checked = Omit<Schemas["BoardCheck"], "board"> & { board: Board | null };
export type Format = "json" | "csv" | "xlsx";
/** A file as someone picked it, or a board. */
type Source = Blob | object;

const named = (name?: string) => (name ? `?${new URLSearchParams({ name })}` : "");

export const boards = {
  list: () => call<BoardInfo[]>("GET", "/boards"),
  get: (id: string) =>
    call<BoardInfo & { revision: string; board: Board }>("GET", `/boards/${encodeURIComponent(id)}`),
  check: (source: Source) => call<Checked>("POST", "/boards/check", source),
  /** `name` is for a file that has none in it. */
  add: (source: Source, name?: string) => call<SavedBoard>("POST", `/boards${named(name)}`, source),
  /** It is refused, as `board_changed`, unless the saved board is still at this revision. */
  replace: (id: string, source: Source, revision: string) =>
    call<SavedBoard>("PUT", `/boards/${encodeURIComponent(id)}?${new URLSearchParams({ revision })}`, source),
  remove: (id: string) => call("DELETE", `/boards/${encodeURIComponent(id)}`),
  templateUrl: (format: Format) => `/api/v1/boards/template?format=${format}`,

  async export(board: object, format: Format): Promise<Blob> {
    const response = await fetch(`/api/v1/boards/export?format=${format}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(board),
    });
    if (!response.ok) throw new Refusal(await response.json());
    return response.blob();
  },
};

/** The faults for which a board was refused; none if it was refused for another reason. */
export function faultsOf(reason: Reason): Fault[] {
  return reason.code === "faulty_board" ? (reason.params.faults as Fault[]) : [];
}
