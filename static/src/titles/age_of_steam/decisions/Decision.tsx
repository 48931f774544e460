import { useTable } from "../model";
import { MapDecision } from "../turn/MapDecision";
import { ActionChoice } from "./ActionChoice";
import { Auction } from "./Auction";
import { Shares } from "./Shares";

/** The panel for what the player is asked. Each question starts afresh. */
export function Decision() {
  const table = useTable();
  const { phase, prompt } = table.view.value;
  if (!table.awaited()) return null;
  if (phase === "shares") return <Shares key={prompt} />;
  if (phase === "auction") return <Auction key={prompt} />;
  if (phase === "actions") return <ActionChoice key={prompt} />;
  return <MapDecision />;
}
