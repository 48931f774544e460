import { Refusal } from "../../../api/http";
import { Failure, Loading } from "../../../shell/Notices";
import { query } from "../../../shell/router";
import { useLoaded } from "../../../shell/useLoaded";
import { boards } from "../workshop/requests";
import { BoardBrowser } from "./BoardBrowser";
import { Editor } from "./Editor";
import { drawable } from "./file-actions";
import { t } from "./messages";
import { blank } from "./model/draft";
import { readDraft } from "./model/drafts";
import type { Opening } from "./model/editor";
import { picked } from "./OpenFile";
import { requests } from "./requests";

/** With no query it lists the boards and drafts. Otherwise `draft`, `board` or `blank` says what to open. */
export function EditorPage() {
  return query.value ? <Opened key={query.value} /> : <BoardBrowser />;
}

function Opened() {
  const { value, failure } = useLoaded(() =>
    Promise.all([open(new URLSearchParams(location.search)), requests.format()]),
  );
  if (failure) return <Failure reason={failure} retry={failure.code === "unreachable"} />;
  return value ? <Editor opening={value[0]} format={value[1]} /> : <Loading />;
}

async function open(asked: URLSearchParams): Promise<Opening> {
  const [draft, id] = [asked.get("draft"), asked.get("board")];
  if (draft)
    return readDraft(draft) ?? Promise.reject(new Refusal({ code: "unknown_draft", detail: "", params: {} }));
  if (asked.has("file") && picked.board) return { board: picked.board, unkept: true };
  if (!id) return { board: blank(t("editor.new_name")) };
  const { board, built_in, revision } = await boards.get(id);
  return { board: await drawable(board), saved: built_in ? null : { id, revision } };
}
