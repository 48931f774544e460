import type { ComponentChildren } from "preact";
import { FoldIcon } from "../../game/icons";
import { t } from "../../i18n";
import { IconButton } from "../../ui/IconButton";
import { DECISION, type Dock } from "./dock";

export interface Pane {
  id: string;
  /** On its tab: a word, and perhaps a figure under it. */
  label: string;
  badge?: ComponentChildren;
  /** The player is awaited, and can move from here. */
  calls?: boolean;
  content: ComponentChildren;
}

interface Props {
  dock: Dock;
  panes: readonly Omit<Pane, "content">[];
  shown: string | null;
}

/** A small screen's bar of panes. */
export function Tabs({ dock, panes, shown }: Props) {
  const first = panes[0]?.id ?? null;
  return (
    <nav class="dock-tabs" aria-label={t("dock.label")}>
      {dock.decision.value && (
        <button type="button" data-tab={DECISION} onClick={() => dock.show(DECISION)}>
          {t("dock.decision")}
        </button>
      )}
      {panes.map(({ id, label, badge, calls }) => (
        <button
          key={id}
          type="button"
          data-tab={id}
          data-calls={calls && id !== shown && !dock.decision.value}
          aria-pressed={id === shown}
          onClick={() => dock.show(id)}
        >
          {label} {badge !== undefined && <b>{badge}</b>}
        </button>
      ))}
      <IconButton
        label={t(shown ? "dock.fold" : "dock.unfold")}
        onClick={() => dock.show(shown ? null : first)}
      >
        <FoldIcon />
      </IconButton>
    </nav>
  );
}
