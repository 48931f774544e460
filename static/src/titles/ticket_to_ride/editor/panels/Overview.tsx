/** The page about the board as a whole. */
import { useState } from "preact/hooks";
import { DownloadIcon, PeopleIcon } from "../../../../art/icons";
import { remember } from "../../../../shell/storage";
import { useBusy } from "../../../../shell/useBusy";
import { botLevel } from "../../../../ui/SeatBadge";
import { download, opponents, play, tidyUp } from "../file-actions";
import { sizeOf, t } from "../messages";
import { withoutScenery } from "../model/draft";
import { useEditor } from "../model/editor";
import { useFileAction } from "../useFileAction";
import { Balance } from "./Balance";
import { Colors } from "./Colors";
import { Completion } from "./Completion";
import { Action, Choices } from "./fields";
import { Saving } from "./Saving";

const FORMATS = ["json", "xlsx", "csv"] as const;
const LEVELS = ["beginner", "easy", "medium", "hard"];

export function Overview() {
  return (
    <>
      <p class="editor-size">{sizeOf(useEditor().draft.value)}</p>
      <Completion />
      <Colors />
      <Balance />
      <Drawing />
      <Keeping />
      <Trying />
    </>
  );
}

function Drawing() {
  const editor = useEditor();
  const { busy, run } = useBusy();
  const { cities, scenery } = editor.draft.value;
  if (cities.length < 2) return null;
  const redraw = (fromLatitudes: boolean) => () =>
    run(async () => {
      await tidyUp(editor, fromLatitudes);
      editor.said.value = t("editor.said.tidied");
    });
  return (
    <>
      <h2>{t("editor.drawing")}</h2>
      <div class="editor-row">
        <Action class="editor-tidy" aria-disabled={busy} onClick={redraw(false)}>
          {t(busy ? "editor.tidying" : "editor.tidy")}
        </Action>
        {scenery && <Action onClick={() => editor.change(withoutScenery)}>{t("editor.no_scenery")}</Action>}
        {cities.every(({ lat, lon }) => lat !== undefined && lon !== undefined) && (
          <Action aria-disabled={busy} onClick={redraw(true)}>
            {t("editor.from_latitudes")}
          </Action>
        )}
      </div>
    </>
  );
}

function Keeping() {
  const editor = useEditor();
  const { busy, run } = useBusy();
  return (
    <>
      <h2>{t("editor.keeping")}</h2>
      <Saving />
      <div class="editor-row">
        {FORMATS.map((format) => (
          <Action
            key={format}
            aria-disabled={busy}
            onClick={() => run(() => download(editor.draft.peek(), format))}
          >
            <DownloadIcon />
            <span class="visually-hidden">{t("editor.export")}</span> {t(`editor.export.${format}`)}
          </Action>
        ))}
      </div>
    </>
  );
}

function Trying() {
  const editor = useEditor();
  const fileAction = useFileAction();
  const [{ count, level }, setOpponents] = useState(opponents);
  const suggested = editor.check.latest.value?.answer.suggested;
  const choose = (key: string) => (value: string | number) => {
    remember(key, value);
    setOpponents(opponents());
  };
  if (!suggested?.max_players) return null;
  const counts = Array.from({ length: suggested.max_players - 1 }, (_, index) => index + 1);
  return (
    <>
      <h2>{t("editor.trying")}</h2>
      <p class="hint">
        {t("editor.suits", { players: suggested.max_players, trains: suggested.options.trains })}
      </p>
      <Choices
        name="bots"
        label={t("home.opponents")}
        value={Math.min(count, counts.length)}
        among={counts}
        onChange={choose("editor-bots")}
      />
      <Choices
        name="level"
        label={t("editor.level")}
        value={level}
        among={LEVELS}
        face={botLevel}
        onChange={choose("level")}
      />
      <Action
        aria-disabled={fileAction.busy}
        onClick={() => fileAction.start(t("home.invite"), () => play(editor, "friends"))}
      >
        <PeopleIcon /> {t("home.invite")}
      </Action>
      {fileAction.dialog}
    </>
  );
}
