import { titleMessages } from "../../../i18n";
import { CardReference } from "../cynical/EventCardFace";
import rules from "../locales/rules/en.json";
import { useTable } from "../model";

const t = titleMessages("ticket_to_ride", { rules });

const TOPICS = [
  "aim",
  "draw",
  "claim",
  "tickets",
  "station",
  "ferry",
  "bridge",
  "tunnel",
  "end",
  "keys",
] as const;

/** The rules as this game plays them: what is not in it is not mentioned. */
export function Rules() {
  const { rules, board, events } = useTable();
  const cards = events.view.value;
  const inPlay: Partial<Record<(typeof TOPICS)[number], boolean>> = {
    station: rules.stations > 0,
    ferry: board.routes.some(({ ferry }) => ferry > 0),
    // An event card can make a bridge or a tunnel of any route.
    bridge: Boolean(cards) || board.routes.some(({ bridge }) => bridge),
    tunnel: (Boolean(cards) && rules.tunnels) || board.routes.some(({ tunnel }) => tunnel),
  };
  return (
    <>
      {TOPICS.filter((topic) => inPlay[topic] ?? true).map((topic) => (
        <section key={topic}>
          <h3>{t(`rules.${topic}.heading`)}</h3>
          <p>{t(`rules.${topic}`, rules)}</p>
        </section>
      ))}
      {cards && <CardReference />}
    </>
  );
}
