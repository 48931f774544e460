import { SideLabel } from "../../../review/MistakeCard";
import { SIDES, type Side } from "../../../review/model";
import { CardBack, TicketBack } from "../art/Backs";
import { CardFace } from "../art/CardFace";
import { useTable } from "../model";
import type { TitleSchemas } from "../types";
import "./draws.css";

type Action = TitleSchemas["Action"];

function sourceOf(action: Action): string | undefined {
  if (action.type === "draw_card") return `${action.slot ?? "deck"}`;
  return action.type === "draw_tickets" ? "tickets" : undefined;
}

/** The display and the piles as they were, where either move drew from them. The card has it in words. */
export function Draws(moves: Record<Side, readonly Action[]>) {
  const { display } = useTable().view.value;
  if (![...moves.played, ...moves.better].some(sourceOf)) return null;
  const faces = [
    ...display.map((color, slot) => ({ source: `${slot}`, face: color && <CardFace color={color} /> })),
    { source: "deck", face: <CardBack /> },
    { source: "tickets", face: <TicketBack /> },
  ];
  return (
    <div class="review-draws" aria-hidden="true">
      {faces.map(({ source, face }) => {
        const sides = SIDES.filter((side) => moves[side].map(sourceOf).includes(source));
        return (
          <span key={source} data-source={source} data-side={sides.at(-1)}>
            {face}
            {sides.map((side) => (
              <SideLabel key={side} side={side} />
            ))}
          </span>
        );
      })}
    </div>
  );
}
