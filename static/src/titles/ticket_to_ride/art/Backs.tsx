import { disc, row } from "../../../art/paths";
import { pure } from "../../../ui/pure";
import { CardFrame } from "./CardFrame";

const WING = "M9-5q3-6 10-6h19q-1.5 4-7 4H17v1.2h16.5q-1.5 4-7 4H16v1.2h12q-1.5 4-7 4h-6v1.2h7q-1.5 4-7 4H9Z";

/** The train deck: a brass winged wheel on lined-out livery. */
export const CardBack = pure(() => {
  return (
    <CardFrame back ground="var(--livery-light)">
      <path d={row(22, 4.4, 2, 4, "h1.6v58h-1.6Z")} fill="var(--livery)" opacity=".6" />
      <g transform="translate(48 31)" fill="var(--brass)">
        <path d={WING} />
        <path d={WING} transform="scale(-1 1)" />
        <path d="M0-22l2.5 3L0-16l-2.5-3ZM0 22l2.5-3L0 16l-2.5 3Z" />
        <circle r="14" fill="var(--livery-deep)" />
        <g fill="none" stroke="var(--brass-light)">
          <circle r="11.5" stroke-width="2.4" />
          <circle r="6" stroke-width="10" pathLength="48" stroke-dasharray="1 3" stroke-dashoffset=".5" />
        </g>
        <circle r="3.2" />
      </g>
      <path
        d="M11 7h74a4 4 0 0 0 4 4v40a4 4 0 0 0-4 4H11a4 4 0 0 0-4-4V11a4 4 0 0 0 4-4Z"
        fill="none"
        stroke="var(--brass)"
      />
    </CardFrame>
  );
});

/** The ticket pile: buff pasteboard with a stub, clipped by the inspector. */
export const TicketBack = pure(() => {
  return (
    <svg class="card-face" viewBox="0 0 96 62" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
      <path
        d="M3 .5h64a4 4 0 0 0 8 0h18q2.5 0 2.5 2.5v56q0 2.5-2.5 2.5H75a4 4 0 0 0-8 0H3Q.5 61.5.5 59V36a5 5 0 0 0 0-10V3Q.5.5 3 .5Z"
        fill="#ecd39c"
        stroke="#9c7b42"
        stroke-width=".7"
      />
      <path d="M9 6h56v9H9ZM9 53h56v3H9ZM77 6h13v50H77Z" fill="var(--signal)" />
      <path
        d={`${row(5, 19, 8, 9, "l2.5 2.5-2.5 2.5-2.5-2.5Z")}M83.5 21l1.5 8.5 3.5 1.5-3.5 1.5-1.5 8.5-1.5-8.5-3.5-1.5 3.5-1.5ZM80 10h7v1.3h-7Zm0 3h7v1.3h-7Zm0 34.7h7V49h-7Zm0 3h7V52h-7Z`}
        fill="var(--paper)"
      />
      <g fill="none" stroke="var(--ink)">
        <path d="M9.4 15v38M64.6 15v38" stroke="var(--signal)" stroke-width=".8" />
        <path d="M71 7v49" stroke="#9c7b42" stroke-dasharray="2 2" />
        <path d="M20 42c20 6 12-20 34-16" stroke-width="2.2" stroke-dasharray="4.2 1.8" />
        <path d={disc(19, 42, 4.5) + disc(55, 26, 4.5)} fill="var(--paper)" stroke-width="1.8" />
      </g>
      <path d={disc(19, 42, 2) + disc(55, 26, 2)} fill="var(--signal)" />
      <path d="M14 21h18v1.6H14Zm0 4h12v1.6H14ZM48 42h12v1.6H48Zm-6 4h18v1.6H42Z" fill="#9c7b42" />
    </svg>
  );
});
