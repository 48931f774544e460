import { useState } from "preact/hooks";
import { reasonOf } from "../../../api/http";
import { explain } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { faultMessage, placeOfFault } from "./faults";
import { isCsv, join } from "./joining";
import { t } from "./messages";
import { boards, type Fault, type Format, faultsOf, type SavedBoard } from "./requests";

const MOST_MEGABYTES = 2;
const LONGEST_NAME = 60;
const FORMATS: Format[] = ["xlsx", "csv", "json"];

interface Props {
  /** Fails if the lobby cannot take the board. */
  onSaved(board: SavedBoard): Promise<unknown>;
  onClose(): void;
}

interface Outcome {
  said: string;
  faults?: Fault[];
}

export function UploadDialog({ onSaved, onClose }: Props) {
  const [outcome, setOutcome] = useState<Outcome | "checking">();

  async function upload(files: File[]): Promise<Outcome | undefined> {
    if (files.length > 1 && !files.every(isCsv)) return { said: t("boards.upload.only_csv") };
    // The server would hang up in mid-upload, which a browser reports as a lost connection.
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_MEGABYTES * 2 ** 20)
      return { said: t("boards.upload.too_large", { megabytes: MOST_MEGABYTES }) };
    const { file, placed } = await join(files);
    // "routes.csv" among others does not name the board.
    const name = file instanceof File ? file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME) : undefined;
    let saved: SavedBoard | undefined;
    try {
      saved = await boards.add(file, name);
      await onSaved(saved);
      return saved.faults.length > 0
        ? { said: t("boards.upload.saved"), faults: saved.faults.map(placed) }
        : undefined;
    } catch (error) {
      const reason = reasonOf(error);
      if (saved) return { said: t("boards.upload.not_chosen", { reason: explain(reason) }) };
      const faults = faultsOf(reason).map(placed);
      return {
        said: faults.length > 0 ? t("boards.upload.refused", reason.params) : explain(reason),
        faults,
      };
    }
  }

  async function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    if (files.length === 0 || outcome === "checking") return;
    setOutcome("checking");
    const next = await upload(files);
    input.value = ""; // Or the same file, once mended, would not count as a change.
    if (next) setOutcome(next);
    else onClose();
  }

  const { said, faults = [] }: Partial<Outcome> =
    outcome === "checking" ? { said: t("boards.upload.checking") } : (outcome ?? {});
  return (
    <Dialog heading={t("boards.upload")} onClose={onClose}>
      <div class="board-upload">
        <p>{t("boards.upload.hint")}</p>
        <label class="field">
          <span>{t("boards.upload.file")}</span>
          <input type="file" name="board" multiple accept=".xlsx,.csv,.tsv,.txt,.json" onChange={onChange} />
        </label>
        <p role="status">{said}</p>
        {faults.length > 0 && <FaultList faults={faults} />}
        <p class="board-templates">
          {t("boards.template")}
          {FORMATS.map((format) => (
            <a key={format} class="button" href={boards.templateUrl(format)} download>
              {t(`boards.template.${format}`)}
            </a>
          ))}
        </p>
      </div>
    </Dialog>
  );
}

function FaultList({ faults }: { faults: Fault[] }) {
  return (
    <ul class="board-faults">
      {faults.map((fault, index) => (
        <li key={index} data-severity={fault.severity}>
          <b>{[t(`boards.${fault.severity}`), placeOfFault(fault)].filter(Boolean).join(" · ")}</b>
          {faultMessage(fault)}
        </li>
      ))}
    </ul>
  );
}
