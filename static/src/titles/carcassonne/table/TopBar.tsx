import { Switch } from "../../../shell/Settings";
import { Menus, StatusBar } from "../../../table/StatusBar";
import { pure } from "../../../ui/pure";
import { t } from "../messages";
import { showDeadSquares, showLastTiles, type TableModel, useTable } from "../model";

export function TopBar() {
  const table = useTable();
  return (
    <StatusBar feed={table.session} yours={table.awaited()} status={statusText(table)}>
      <OwnMenus />
    </StatusBar>
  );
}

const OwnMenus = pure(() => (
  <Menus feed={useTable().session} rules={<Rules />}>
    <Switch label={t("land.last_tiles")} value={showLastTiles} />
    <Switch label={t("land.dead_squares")} value={showDeadSquares} />
  </Menus>
));

function statusText(table: TableModel): string {
  const { phase, turn, bonus_turn } = table.view.value;
  const step = table.turn.step.value;
  if (table.session.past) return t("turn.status.past");
  if (phase === "finished") return t("status.finished");
  if (!step) return t("turn.status.other", { phase, name: table.seat(turn).name });
  const oneWay = step === "rotation" && table.turn.square.value?.fits.length === 1;
  const topic = step === "square" && bonus_turn === "playing" ? "bonus" : oneWay ? "one_way" : step;
  const owner = table.turn.owner.value ?? turn;
  return t(`turn.status.${topic}`, {
    named: table.passedRound(),
    name: table.seat(turn).name,
    owner: table.seat(owner).name,
    own: owner === turn,
  });
}

function Rules() {
  const { tileSet } = useTable();
  const europe = Object.keys(tileSet.counts).some((id) => tileSet.kinds.get(id)?.set === "roads_of_europe");
  const topics = [
    ...(["aim", "turn", "scoring"] as const),
    ...(tileSet.farmers ? (["fields"] as const) : []),
    "end" as const,
    ...(europe ? (["europe", "quarantine"] as const) : []),
  ];
  return (
    <>
      {topics.map((topic) => (
        <section key={topic}>
          <h3>{t(`guide.${topic}.heading`)}</h3>
          <p>{t(`guide.${topic}`)}</p>
        </section>
      ))}
      <section>
        <h3>{t("guide.keys.heading")}</h3>
        <p>{t("land.help")}</p>
      </section>
    </>
  );
}
