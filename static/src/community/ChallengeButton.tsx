import { useState } from "preact/hooks";
import { api } from "../api/http";
import type { Player } from "../api/types";
import { explain } from "../i18n";
import { mixes } from "../mixes/requests";
import { recall, remember } from "../shell/storage";
import { say } from "../shell/toast";
import { useLoaded } from "../shell/useLoaded";
import { TITLES } from "../titles";
import { presetName, titleName } from "../titles/names";
import { Dialog } from "../ui/Dialog";
import { Form, textOf } from "../ui/Form";
import { ScreenReaderLabel } from "../ui/ScreenReaderLabel";
import { t } from "./messages";
import { awaitAnswer } from "./open-challenges";
import { challenges } from "./requests";
import "./community.css";

const PACES = [
  { clock: "none" },
  { clock: "bank", bank_minutes: 5, increment_seconds: 10 },
  { clock: "bank", bank_minutes: 15, increment_seconds: 20 },
  { clock: "bank", bank_minutes: 30, increment_seconds: 30 },
  { clock: "days", days_per_turn: 1 },
  { clock: "days", days_per_turn: 3 },
  { clock: "days", days_per_turn: 7 },
] as const;

interface Props {
  /** With several, the dialog asks which. */
  opponents: [Player, ...Player[]];
  /** The preset to suggest, or its title. */
  preset?: string;
  title?: string;
  /** The presets that a program says it plays. */
  only?: string[] | null;
}

/** The page must also show `Pending`, which follows the answer. */
export function ChallengeButton(props: Props) {
  const [open, setOpen] = useState(false);
  const [first, second] = props.opponents;
  const heading = second ? t("challenge.someone") : t("challenge.named", first);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <ScreenReaderLabel as={heading}>{t("challenge.button")}</ScreenReaderLabel>
      </button>
      {open && (
        <Dialog heading={heading} onClose={() => setOpen(false)}>
          <Offer {...props} close={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Offer({ opponents, preset, title, only, close }: Props & { close(): void }) {
  const { value, failure } = useLoaded(() => Promise.all([api.presets(false), mixes.mine()]));
  if (!value) return <p role="status">{failure ? explain(failure) : t("app.loading")}</p>;
  const presets = value[0].filter(({ id }) => !only || only.includes(id));
  const own = value[1].filter((mix) => !only || only.includes(mix.preset));
  const fitting = presets.filter((each) => !title || each.title === title);
  const suggested = fitting.find(({ id }) => id === (preset ?? recall("preset"))) ?? fitting[0];
  const lastPace = recall<number>("challenge-pace");

  async function send(form: HTMLFormElement) {
    const [game, pace] = [textOf(form, "game"), Number(textOf(form, "pace"))];
    const sent = await challenges.send({
      opponent: opponents.length > 1 ? textOf(form, "opponent") : opponents[0].id,
      ...(own.some(({ id }) => id === game) ? { mix: game } : { preset: game }),
      settings: PACES[pace],
    });
    remember("challenge-pace", pace);
    awaitAnswer(sent);
    close();
    say(t("challenge.sent", sent.opponent), "good");
  }

  return (
    <Form action={t("challenge.send")} submit={send}>
      {opponents.length > 1 && (
        <label class="field">
          <span>{t("challenge.opponent")}</span>
          <select name="opponent">
            {opponents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        <span>{t("challenge.game")}</span>
        <select name="game">
          {TITLES.filter(({ id }) => presets.some((each) => each.title === id)).map(({ id: group }) => (
            <optgroup key={group} label={titleName(group)}>
              {presets
                .filter((each) => each.title === group)
                .map(({ id, name, players }) => (
                  <option key={id} value={id} selected={id === suggested?.id}>
                    {players.min > 2
                      ? t("challenge.game_with_bots", { game: presetName(id, name), count: players.min - 2 })
                      : presetName(id, name)}
                  </option>
                ))}
            </optgroup>
          ))}
          {own.length > 0 && (
            <optgroup label={t("challenge.mixes")}>
              {own.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      <label class="field">
        <span>{t("challenge.pace")}</span>
        <select name="pace">
          {PACES.map((pace, index) => (
            <option key={Object.values(pace).join()} value={index} selected={index === lastPace}>
              {t(`home.clock.${pace.clock}`, pace)}
            </option>
          ))}
        </select>
      </label>
      <p>{t("challenge.hint")}</p>
    </Form>
  );
}
