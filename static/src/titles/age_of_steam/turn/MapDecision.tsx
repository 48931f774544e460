import { useTable } from "../model";
import { BegunRoute, BuildPanel } from "./BuildPanel";
import { RestationPanel, RestockPanel } from "./CityPanels";
import { DeliveryPanel, ImprovePanel, MovePanel, PassPanel } from "./MovePanels";
import "./turn.css";

/** The panel for the phases that are played on the map. It is nothing in any other, or for anyone not asked. */
export function MapDecision() {
  const table = useTable();
  const { task, draft, route, restation, restock } = table.turn;
  if (table.view.value.route && table.choices("pass").length > 0) return <BegunRoute />;
  if (!task.value) return null;
  if (task.value === route) return <BuildPanel />;
  if (task.value === restation) return <RestationPanel />;
  if (task.value === restock) return <RestockPanel />;
  const kind = table.view.value.delivery ? "delivery" : draft.shown.value?.plan.kind;
  if (kind === "delivery") return <DeliveryPanel />;
  if (kind === "improve") return <ImprovePanel />;
  return kind === "pass" ? <PassPanel /> : <MovePanel />;
}
