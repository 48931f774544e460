import { t } from "../i18n";
import { Link } from "../shell/router";
import { useLoaded } from "../shell/useLoaded";
import { presetName } from "../titles/names";
import { mixes } from "./requests";

export function MyMixes() {
  const saved = useLoaded(mixes.mine).value;
  if (!saved?.length) return null;
  return (
    <section class="panel my-mixes" aria-labelledby="my-mixes">
      <h2 id="my-mixes">{t("home.my_mixes")}</h2>
      <ul>
        {saved.map(({ id, name, preset }) => (
          <li key={id}>
            <Link href={`/mixes/${id}`} class="game-link">
              <bdi>{name}</bdi>
              <small>{presetName(preset)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
