import { titleMessages } from "../../../i18n";
import { Trains } from "../charts/Trains";
import main from "../locales/en.json";
import rules from "../locales/rules/en.json";
import { useTable } from "../model";
import { ActionIcon } from "./icons";
import { ACTIONS } from "./phases";

const t = titleMessages("age_of_steam", { main, rules });

const TOPICS = [
  "aim",
  "shares",
  "auction",
  "actions",
  "build",
  "towns",
  "move",
  "trains",
  "restock",
  "bills",
  "ours",
] as const;

export function Rules() {
  const { board, view } = useTable();
  const values = { ...board.numbers, turns: view.peek().turns };
  return (
    <>
      {TOPICS.map((topic) => (
        <section key={topic} class="sun-guide">
          <h3>{t(`guide.${topic}.heading`)}</h3>
          <p>{t(`guide.${topic}`, values)}</p>
          {topic === "actions" && (
            <ul>
              {ACTIONS.map((action) => (
                <li key={action}>
                  <b>
                    <ActionIcon action={action} /> {t(`action.${action}`)}
                  </b>{" "}
                  {t(`action.${action}.effect`, values)}
                </li>
              ))}
            </ul>
          )}
          {topic === "trains" && <Trains />}
        </section>
      ))}
    </>
  );
}
