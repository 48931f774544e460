import { number, tOr } from "../../../i18n";
import { t } from "../messages";
import { useTable } from "../model";
import type { Board } from "../types";

const HEXAGON = "M-20 0-10-17.3H10L20 0 10 17.3H-10Z";

/** The middle of an edge of that hexagon. */
function edgePoint(edge: number): string {
  const angle = (edge * Math.PI) / 3;
  return `${17.3 * Math.sin(angle)} ${-17.3 * Math.cos(angle)}`;
}

/** The tiles and discs that are left. */
export function Supply() {
  const { board, view, game } = useTable();
  const { supply, discs } = view.value;
  const kinds = board.tiles.filter((kind) => kind.class !== "triple" || game.value.options.triple_tiles);
  return (
    <div class="sun-chart">
      <ul class="tile-supply" aria-label={t("tiles.label")}>
        {kinds.map((kind) => (
          <Stock
            key={kind.id}
            name={tOr(`tile.${kind.id}`, kind.id)}
            left={supply[kind.id] ?? 0}
            kind={kind}
          />
        ))}
        <Stock name={t("tiles.disc")} left={discs} />
      </ul>
      <p>{t("tiles.about", board.numbers)}</p>
    </div>
  );
}

function Stock({ name, left, kind }: { name: string; left: number; kind?: Board["tiles"][number] }) {
  const tracks = kind?.tracks?.map(([from = 0, to = 0]) => `M${edgePoint(from)}Q0 0 ${edgePoint(to)}`);
  const spokes = kind?.exits?.map((edge) => `M0 0L${edgePoint(edge)}`).join("");
  return (
    <li data-empty={left === 0}>
      <svg viewBox="-21 -18 42 36" role="img" aria-label={name}>
        {kind && <path class="supply-hex" d={HEXAGON} />}
        {(tracks ?? [spokes]).map((line) => (
          <g key={line}>
            <path class="supply-bed" d={line} />
            <path class="supply-rail" d={line} />
          </g>
        ))}
        {!tracks && <circle r={kind ? 6 : 11} />}
      </svg>
      <b>{number(left)}</b>
    </li>
  );
}
