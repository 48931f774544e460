import { disc } from "../../../../art/paths";
import { At, box, Fill, GREEN, INK, RED, SKY, WHITE } from "./paint";
import { BUSINESS } from "./pictures/business";
import { GOVERNMENT } from "./pictures/government";
import { OPERATIONS } from "./pictures/operations";
import { WORKS } from "./pictures/works";
import { Rails, Sky } from "./scenery";

// A Map, so that an id such as "constructor" finds nothing.
const PICTURES = new Map(Object.entries({ ...BUSINESS, ...GOVERNMENT, ...OPERATIONS, ...WORKS }));

const Signal = () => (
  <>
    <Sky c={SKY} />
    <Rails />
    <Fill c={WHITE} d="M54 47V8l2.5-5L59 8v39Z" />
    <At x={56} y={17} turn={12}>
      <Fill c={RED} d={box(-30, -4, 30, 8)} />
      <Fill c={WHITE} d={box(-25, -4, 4, 8)} />
      <Fill c={INK} d={box(-2, -2, 8, 4) + disc(9, -1, 5) + disc(8, 7, 5)} />
      <Fill c={RED} d={disc(9, -1, 3)} />
      <Fill c={GREEN} d={disc(8, 7, 3)} />
    </At>
    <Fill c={INK} d={box(54, 38, 5, 9)} />
  </>
);

/** Unknown cards get a signal, so that a new card works before it has art. */
export function Picture({ card }: { card: string }) {
  const Drawn = PICTURES.get(card) ?? Signal;
  return <Drawn />;
}
