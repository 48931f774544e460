/** The way in: a blank sheet, a file, the drafts in this browser, and the boards on the server. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tOr } from "../../../i18n";
import { Backdrop } from "../../../shell/Backdrop";
import { Link } from "../../../shell/router";
import { attempt } from "../../../shell/toast";
import { useDocumentTitle } from "../../../shell/useDocumentTitle";
import { Dialog } from "../../../ui/Dialog";
import { Form, textOf } from "../../../ui/Form";
import { IconButton } from "../../../ui/IconButton";
import { type BoardInfo, boards } from "../workshop/requests";
import { EDITOR } from "./file-actions";
import { BinIcon, PenIcon } from "./icons";
import { sizeOf, t } from "./messages";
import { deleteDraft, listDrafts } from "./model/drafts";
import { OpenFile } from "./OpenFile";
import { Thumbnail } from "./Thumbnail";
import "./board-browser.css";

export function BoardBrowser() {
  useDocumentTitle(t("editor.title"));
  const [known, setKnown] = useState<BoardInfo[]>([]);
  const refresh = () => attempt(async () => setKnown(await boards.list()));
  useEffect(() => void refresh(), []);
  const mine = known.filter((board) => !board.built_in);
  return (
    <Backdrop class="board-browser">
      <section class="panel browse-start">
        <h1>{t("editor.title")}</h1>
        <p>{t("editor.intro")}</p>
        <Link href={`${EDITOR}?blank`} class="button primary large">
          {t("editor.blank")}
        </Link>
        <OpenFile />
        <h2>{t("editor.built_in")}</h2>
        <ul>
          {known
            .filter((board) => board.built_in)
            .map(({ id, name, counts }) => (
              <Entry
                key={id}
                query={`board=${id}`}
                name={tOr(`option.board.${id}`, name)}
                about={t("editor.size", counts)}
              />
            ))}
        </ul>
      </section>
      <div class="column">
        <Drafts />
        {mine.length > 0 && <Saved mine={mine} refresh={refresh} />}
      </div>
    </Backdrop>
  );
}

interface EntryProps {
  query: string;
  name?: string;
  about: string;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

function Entry({ query, name, about, picture, children }: EntryProps) {
  return (
    <li class="browse-entry">
      <Link href={`${EDITOR}?${query}`}>
        {picture}
        <span>
          <bdi>{name || t("editor.untitled")}</bdi>
          <small>{about}</small>
        </span>
      </Link>
      {children}
    </li>
  );
}

interface AskProps {
  label: string;
  icon: ComponentChildren;
  action: string;
  submit(form: HTMLFormElement): Promise<unknown>;
  children: ComponentChildren;
}

function Ask({ label, icon, submit, ...form }: AskProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={label} onClick={() => setOpen(true)}>
        {icon}
      </IconButton>
      {open && (
        <Dialog heading={label} onClose={() => setOpen(false)}>
          <Form submit={(filled) => submit(filled).then(() => filled.closest("dialog")?.close())} {...form} />
        </Dialog>
      )}
    </>
  );
}

function Drafts() {
  const [drafts, setDrafts] = useState(listDrafts);
  useEffect(() => {
    const refresh = () => setDrafts(listDrafts());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  if (drafts.length === 0) return null;
  async function discard(id: string) {
    deleteDraft(id);
    setDrafts(listDrafts());
  }
  return (
    <section class="panel browse-drafts">
      <h2>{t("editor.drafts")}</h2>
      <p class="hint">{t("editor.drafts.hint")}</p>
      <ul>
        {drafts.map(({ id, board, at }) => (
          <Entry
            key={id}
            query={`draft=${id}`}
            name={board.name}
            about={t("editor.entry", { size: sizeOf(board), at })}
            picture={<Thumbnail draft={board} />}
          >
            <Ask
              label={t("editor.delete_named", { name: board.name || t("editor.untitled") })}
              icon={<BinIcon />}
              action={t("editor.delete")}
              submit={() => discard(id)}
            >
              <p>{t("editor.drafts.delete")}</p>
            </Ask>
          </Entry>
        ))}
      </ul>
    </section>
  );
}

function Saved({ mine, refresh }: { mine: BoardInfo[]; refresh(): Promise<void> }) {
  async function rename(id: string, form: HTMLFormElement) {
    const { board, revision } = await boards.get(id);
    await boards.replace(id, { ...board, name: textOf(form, "title").trim() }, revision);
    await refresh();
  }
  return (
    <section class="panel browse-saved">
      <h2>{t("editor.mine")}</h2>
      <p class="hint">{t("editor.mine.hint")}</p>
      <ul>
        {mine.map(({ id, name, counts, changed_at }) => {
          const called = { name: name || t("editor.untitled") };
          const about = t("editor.entry", { size: t("editor.size", counts), at: new Date(changed_at ?? 0) });
          return (
            <Entry key={id} query={`board=${id}`} name={name} about={about}>
              <Ask
                label={t("editor.rename_named", called)}
                icon={<PenIcon />}
                action={t("editor.rename")}
                submit={(form) => rename(id, form)}
              >
                <label class="field">
                  <span>{t("editor.name")}</span>
                  <input name="title" defaultValue={name} required autofocus />
                </label>
              </Ask>
              <Ask
                label={t("editor.delete_named", called)}
                icon={<BinIcon />}
                action={t("editor.delete")}
                submit={() => boards.remove(id).then(refresh)}
              >
                <p>{t("editor.mine.delete")}</p>
              </Ask>
            </Entry>
          );
        })}
      </ul>
    </section>
  );
}
