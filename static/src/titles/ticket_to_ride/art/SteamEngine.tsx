import { disc, row } from "../../../art/paths";

const IRON = "#17151a";

function Wheel({ x, r }: { x: number; r: number }) {
  return (
    <g transform={`translate(${x} ${-r})`}>
      <circle r={r} fill={IRON} />
      <g fill="none" stroke="var(--card-red)">
        <circle r={r - 1.4} stroke-width="1.1" />
        {/* The dashes of a very thick stroke make the spokes. */}
        <circle r={r * 0.45} stroke-width={r * 0.7} pathLength={r > 5 ? 36 : 24} stroke-dasharray="1 2" />
      </g>
      <circle r={r / 5} fill="var(--brass)" />
    </g>
  );
}

/** An express engine facing left, 78 long and 38 high, with its front at x = 0 and the rail at y = 0. */
export function SteamEngine() {
  return (
    <g>
      <path d="M16-30h41v15H16ZM55-34h19v21H55Z" fill="#1c5c4a" />
      <path d="M16-28.3h39v2.2H16Z" fill="#4c9a78" />
      <path d="M16-20h39v5H16Z" fill="var(--livery)" />
      <path
        d="M17-30.5H7q-3.5 1-3.5 7.5T7-16v3h10ZM8-30l.7-2L8-37h6.5l-.7 5 .7 2ZM52.5-33.5q.5-3 6-3H72q5 0 6 3ZM4-14h72v8H4ZM4-14h3v4L5-2H-.5Z"
        fill={IRON}
      />
      <path
        d={`M7-38.5h8.5l-.7 2.2H7.7ZM27-30q1.5-.5 1.5-3a3.2 3.2 0 0 1 6.4 0q0 2.5 1.5 3ZM45.5-30l1-2-.4-3h2.8l-.4 3 1 2Z${row(4, 16.5, -30, 12.5, "h1.1v15h-1.1Z")}M2-19.5h3.5v4H2Z`}
        fill="var(--brass)"
        stroke={IRON}
        stroke-width=".8"
        paint-order="stroke"
      />
      <path
        d={`${row(2, 58, -24, 7.5, "v-5.5q0-2 2.75-2t2.75 2v5.5Z")}${disc(2, -17.5, 1.5)}`}
        fill="var(--brass-light)"
      />
      <path d="M7-23.5h46M58-21.5h13v4H58Z" fill="none" stroke="var(--brass)" stroke-width=".6" />
      <path d="M1.5-15.5H77v2.3H4v3H1.5Z" fill="var(--card-red)" />
      <Wheel x={10} r={4} />
      <Wheel x={20} r={4} />
      <Wheel x={34.5} r={8.5} />
      <Wheel x={52.5} r={8.5} />
      <Wheel x={69} r={5} />
      <rect
        x="9"
        y="-13"
        width="12"
        height="6"
        rx="1.5"
        fill="#1c5c4a"
        stroke="var(--brass)"
        stroke-width=".7"
      />
      <path
        d="M21.5-10H26l11 4.5h18"
        fill="none"
        stroke="var(--paper)"
        stroke-width="1.4"
        stroke-linecap="round"
      />
    </g>
  );
}
