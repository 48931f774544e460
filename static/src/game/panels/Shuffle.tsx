import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Game } from "../../api/types";
import { CheckIcon, WarningIcon } from "../../art/icons";
import { shellMessages } from "../../i18n";
import shuffle from "../../locales/shuffle/en.json";
import { fingerprintSeen } from "../fingerprint";
import { RecordLink } from "../parts/AfterGame";

const t = shellMessages({ shuffle });

/**
 * Checks the revealed seed against the hash that this browser saw, without trusting the server.
 * It uses a library because browsers withhold `crypto.subtle` over plain HTTP.
 */
export function Shuffle({ game }: { game: Game }) {
  const seen = fingerprintSeen(game);
  const promised = seen?.hash ?? game.seed_hash;
  const computed = game.seed && bytesToHex(sha256(hexToBytes(game.seed)));
  const kept = computed === promised;
  return (
    <div class="shuffle">
      <p>
        {game.played_on
          ? t("shuffle.about_played_on", { version: game.played_on.version })
          : t("shuffle.about")}
      </p>
      <dl>
        <Figure name={t(seen ? "shuffle.seen" : "shuffle.published")} hex={promised} />
        {game.seed && <Figure name={t("shuffle.seed")} hex={game.seed} />}
        {computed && <Figure name={t("shuffle.computed")} hex={computed} />}
      </dl>
      {computed ? (
        <p class="verdict" data-kept={kept}>
          {kept ? <CheckIcon /> : <WarningIcon />}{" "}
          {!kept
            ? t("shuffle.mismatch")
            : seen
              ? t("shuffle.match", { date: seen.seenAt })
              : t("shuffle.match_unseen")}
        </p>
      ) : (
        <p>{t(game.tournament?.sealed ? "shuffle.sealed" : "shuffle.later")}</p>
      )}
      {game.status === "finished" && game.seed && (
        <>
          <p>{t("shuffle.replay")}</p>
          <code>{`branchline replay FILE --hash ${promised}`}</code>
          <RecordLink game={game} />
        </>
      )}
      <p class="hint">{t("shuffle.limits")}</p>
    </div>
  );
}

function Figure({ name, hex }: { name: string; hex: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        <code>{hex}</code>
      </dd>
    </>
  );
}
