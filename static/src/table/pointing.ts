import type { Signal } from "@preact/signals";

export type Pointing = ReturnType<typeof pointing>;

/** Handlers that highlight something on the map while an element is under the pointer, focused or tapped. */
export function pointing<Target>(pointed: Signal<Target | null>, target: Target) {
  const light = () => {
    pointed.value = target;
  };
  const unlight = () => {
    if (JSON.stringify(pointed.value) === JSON.stringify(target)) pointed.value = null;
  };
  return {
    onPointerEnter: light,
    // A finger leaves as it lifts, and the player has yet to look at the map.
    onPointerLeave: (event: PointerEvent) => event.pointerType === "touch" || unlight(),
    onFocusIn: light,
    onFocusOut: unlight,
  };
}
