import { useEffect } from "preact/hooks";
import { WarningIcon } from "../../../art/icons";
import { play } from "../../../shell/sounds";
import { Account, AccountRow, Sheet } from "../../../table/ScoreSheet";
import { ScoringSteps, useScoringSteps } from "../../../table/ScoringSteps";
import { FeatureIcon } from "../art/Meeple";
import { placeName, scoreName, t } from "../messages";
import { useTable } from "../model";
import type { Result, Score } from "../types";

const STEP_MS = 1_500;
const KINDS = ["city", "road", "monastery", "field"] as const;

const sum = (scores: readonly Score[]) => scores.reduce((total, { points }) => total + points, 0);
const heldBy = (scores: readonly Score[], seat: number) =>
  scores.filter(({ owners }) => owners.includes(seat));

/** The scoring played out on the map for those who saw the game end, and then the score sheet. */
export function FinalScoring({ result, brief }: { result: Result; brief: boolean }) {
  const table = useTable();
  const { at, step, skip } = useScoringSteps(result.final_scoring, table.sawItEnd, () => STEP_MS);
  useEffect(() => {
    if (!step) return;
    table.pointed.value = { segments: step.segments };
    play("points");
    return () => {
      table.pointed.value = null;
    };
  }, [step]);

  if (!step) return <ScoreSheet result={result} brief={brief} />;
  const toCome = result.final_scoring.slice(at + 1);
  return (
    <ScoringSteps
      feed={table.session}
      step={{ at, kind: step.kind, seats: step.owners, points: step.points, text: scoreName(step) }}
      totals={result.players.map(({ total }, seat) => total - sum(heldBy(toCome, seat)))}
      onSkip={skip}
    />
  );
}

/** A `brief` one opens no account, so that every place shows on a screen that nobody scrolls. */
function ScoreSheet({ result, brief }: { result: Result; brief: boolean }) {
  const table = useTable();
  const { players, ranks, winners } = result;
  const accounts = players.map((score, seat) => ({ score, seat, rank: ranks[seat] as number }));
  const inPlay = table.session.log.standing.value.flatMap((event) =>
    event.type === "feature_scored" && event.seat !== null ? event : [],
  );
  const lighting = (scores: readonly Score[]) =>
    table.pointing({ segments: scores.flatMap(({ segments }) => segments) });
  const claimed = table.session.log.all.value.some(
    (event) => event.type === "game_ended" && event.reason === "claimed",
  );
  return (
    <Sheet feed={table.session} winners={winners} note={claimed ? t("account.claimed") : null}>
      {accounts
        .sort((a, b) => a.rank - b.rank)
        .map(({ score, seat, rank }) => (
          <Account
            key={seat}
            feed={table.session}
            seat={table.seat(seat)}
            rank={rank}
            total={score.total}
            open={!brief && seat === (table.view.value.you ?? winners[0])}
          >
            {KINDS.filter((kind) => kind !== "field" || table.tileSet.farmers).map((kind) => {
              const own = (scores: readonly Score[]) =>
                heldBy(scores, seat).filter((one) => one.kind === kind);
              const [early, late, points] = [own(inPlay), own(result.final_scoring), score[`${kind}_points`]];
              return (
                <div key={kind}>
                  <AccountRow main points={points} pointing={lighting([...early, ...late])}>
                    <FeatureIcon kind={kind} /> {t(`account.${kind}`)}
                  </AccountRow>
                  {points !== sum(late) && (
                    <AccountRow points={points - sum(late)} pointing={lighting(early)}>
                      {t("account.in_play")}
                    </AccountRow>
                  )}
                  {late.map((one) => (
                    <AccountRow key={one.segments[0]} points={one.points} pointing={lighting([one])}>
                      {scoreName(one)}
                      <span class="visually-hidden">
                        {t("told.where", { square: placeName(table.land.value, one.segments[0] as string) })}
                      </span>
                    </AccountRow>
                  ))}
                </div>
              );
            })}
            {score.penalty_points !== 0 && (
              <AccountRow main points={score.penalty_points}>
                <WarningIcon /> {t("account.penalty")}
              </AccountRow>
            )}
          </Account>
        ))}
    </Sheet>
  );
}
