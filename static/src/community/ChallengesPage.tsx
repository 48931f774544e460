import { useEffect, useState } from "preact/hooks";
import { Entry } from "../account/Panel";
import { SignIn } from "../account/SignIn";
import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { Backdrop } from "../shell/Backdrop";
import { MAX_NAME } from "../shell/NameField";
import { Failure, Loading } from "../shell/Notices";
import { Link } from "../shell/router";
import { attempt } from "../shell/toast";
import { useDocumentTitle } from "../shell/useDocumentTitle";
import { useLoaded } from "../shell/useLoaded";
import { BlockButton, Blocked } from "./Blocks";
import { ChallengeButton } from "./ChallengeButton";
import { t } from "./messages";
import { blockChanges } from "./open-challenges";
import { Pending } from "./Pending";
import { challenges } from "./requests";
import "../account/account.css";

const TYPING_MS = 200;

export function ChallengesPage() {
  const { value: player, failure } = useLoaded(api.session);
  useDocumentTitle(t("app.title_page", { page: t("home.challenges") }));
  if (failure) return <Failure reason={failure} retry />;
  if (player === undefined) return <Loading />;
  if (!player) return <SignIn stranger />;
  return (
    <Backdrop class="account community">
      <div class="column">
        <Pending />
        <Opponents />
        <Blocked />
      </div>
    </Backdrop>
  );
}

function tagOf({ waiting_for, program, played }: Schemas["PossibleOpponent"]): string {
  if (waiting_for) return t("challenge.program_online");
  if (program) return t("challenge.program");
  return played ? t("challenge.played") : "";
}

function Opponents() {
  const [search, setSearch] = useState("");
  const [found, setFound] = useState<Schemas["PossibleOpponent"][]>();
  useEffect(() => {
    let wanted = true;
    const load = () => attempt(() => challenges.opponents(search).then((all) => wanted && setFound(all)));
    const timer = setTimeout(load, search ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [search, blockChanges.value]);
  return (
    <section class="panel">
      <h1>{t("challenge.someone")}</h1>
      <label class="field">
        <span>{t("challenge.search")}</span>
        <input
          type="search"
          maxLength={MAX_NAME}
          autocomplete="off"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </label>
      {found?.length === 0 && (
        <p class="hint" role="status">
          {t(search ? "challenge.no_match" : "challenge.nobody")}
        </p>
      )}
      <ul>
        {found?.map((opponent) => (
          <Entry key={opponent.id} name={opponent.name} tag={tagOf(opponent)}>
            <div class="challenge-answers">
              <ChallengeButton opponents={[opponent]} only={opponent.waiting_for} />
              <BlockButton player={opponent} />
            </div>
          </Entry>
        ))}
      </ul>
      <Link href="/leaderboards" class="button">
        {t("home.leaderboards")}
      </Link>
    </section>
  );
}
