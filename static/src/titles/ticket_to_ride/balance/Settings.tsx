import { number } from "../../../i18n";
import { NameField } from "../../../shell/NameField";
import { Form, textOf } from "../../../ui/Form";
import { t } from "./messages";

export interface ReportRequest {
  players: number;
  level: string;
  games: number;
  seed: number | null;
  options: Record<string, unknown>;
}

interface Props {
  options: Record<string, unknown>;
  maxPlayers: number;
  named: boolean;
  again: boolean;
  run(form: HTMLFormElement, request: ReportRequest): Promise<void>;
}

const LEVELS = ["easy", "medium", "hard"] as const;
const GAMES = [20, 50, 100, 200, 500, 1000];

export function Settings({ options, maxPlayers, named, again, run }: Props) {
  const seats = Array.from({ length: Math.max(1, maxPlayers - 1) }, (_, index) => index + 2);

  function submit(form: HTMLFormElement) {
    const [seed, trains] = [textOf(form, "seed"), textOf(form, "trains")];
    return run(form, {
      players: Number(textOf(form, "players")),
      level: textOf(form, "level"),
      games: Number(textOf(form, "games")),
      seed: seed ? Number(seed) : null,
      options: {
        ...options,
        ...(trains && { trains: Number(trains) }),
        event_cards: new FormData(form).has("event_cards"),
      },
    });
  }

  return (
    <Form
      submit={submit}
      action={t(again ? "balance.run_again" : "balance.run")}
      working={t("balance.starting")}
    >
      {!named && <NameField />}
      <div class="balance-fields">
        <Choice name="players" values={seats} usual={Math.min(4, maxPlayers)} word={number} />
        <Choice name="level" values={LEVELS} usual="medium" word={(level) => t(`bot.${level}`)} />
        <Choice name="games" values={GAMES} usual={200} word={number} />
      </div>
      <details>
        <summary>{t("balance.more")}</summary>
        <div class="balance-fields">
          <label class="field">
            <span>{t("balance.trains")}</span>
            <input name="trains" type="number" min={1} placeholder={String(options.trains ?? "")} />
          </label>
          <label class="field">
            <span>{t("balance.seed")}</span>
            <input name="seed" type="number" min={0} max={Number.MAX_SAFE_INTEGER} />
          </label>
          <label class="switch">
            <input name="event_cards" type="checkbox" />
            {t("balance.event_cards")}
          </label>
        </div>
      </details>
    </Form>
  );
}

interface ChoiceProps<Value> {
  name: "players" | "level" | "games";
  values: readonly Value[];
  usual: Value;
  word(value: Value): string;
}

function Choice<Value extends string | number>({ name, values, usual, word }: ChoiceProps<Value>) {
  return (
    <label class="field">
      <span>{t(`balance.${name}`)}</span>
      <select name={name}>
        {values.map((value) => (
          <option key={value} value={value} selected={value === usual}>
            {word(value)}
          </option>
        ))}
      </select>
    </label>
  );
}
