import type { Schemas } from "../../../api/types";
import { CheckIcon, CrossIcon, WarningIcon } from "../../../art/icons";
import { HintIcon } from "../../../game/icons";
import { lookAt } from "../../../game/screen";
import { reason } from "../aids/Hint";
import { useTable } from "../model";
import { t } from "./messages";
import "./story.css";

type Line = Schemas["StoryLine"];

const CHAPTERS = ["ticket", "route", "tunnel", "waste"] as const;
const MOODS = {
  good: { codes: /completed|_lucky/, Sign: CheckIcon },
  bad: { codes: /missed|cut_off/, Sign: CrossIcon },
  costly: { codes: /route|wasted|unlucky|left/, Sign: WarningIcon },
  plain: { codes: /./, Sign: HintIcon },
};

function chapterOf({ code }: Line) {
  return CHAPTERS.find((name) => code.startsWith(`story_${name}`)) ?? "waste";
}

/** What went wrong comes first, as there is more to learn from it. */
const happy = ({ code }: Line) => Number(MOODS.good.codes.test(code));

export function Story({ lines }: { lines: readonly Line[] }) {
  return (
    <div class="railway-story">
      {CHAPTERS.map((chapter) => {
        const own = [...lines]
          .sort((a, b) => happy(a) - happy(b))
          .filter((line) => chapterOf(line) === chapter);
        return (
          own.length > 0 && (
            <section key={chapter}>
              <h2>{t(`story.${chapter}`)}</h2>
              {own.map((line, index) => (
                <Told key={index} line={line} />
              ))}
            </section>
          )
        );
      })}
    </div>
  );
}

/** Pointing at it shows its route or ticket on the map, and a press goes to the move. */
function Told({ line }: { line: Line }) {
  const table = useTable();
  const { ticket, route } = line.params as { ticket?: string; route?: string };
  const [mood, { Sign }] = Object.entries(MOODS).find(([, { codes }]) => codes.test(line.code)) ?? [
    "plain",
    MOODS.plain,
  ];
  const told = (
    <>
      <Sign /> <span>{reason(table, line)}</span>
    </>
  );
  if (!ticket && !route && line.version === null) return <p data-mood={mood}>{told}</p>;
  return (
    <button
      type="button"
      data-mood={mood}
      {...table.pointing({ ticket, routes: route ? [route] : [] })}
      onClick={() => line.version !== null && lookAt(line.version)}
    >
      {told}
    </button>
  );
}
