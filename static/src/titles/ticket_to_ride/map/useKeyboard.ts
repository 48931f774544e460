import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ARROWS, BRACKETS, CAMERA_KEYS, isBrowserShortcut, isConfirmKey } from "../../../table/map-keys";
import type { Camera } from "./camera";
import { centralCity, routesAround, stopsOf, stopTowards } from "./geometry/arrow-keys";
import type { Layout } from "./geometry/layout";
import { targetOf } from "./piece";
import type { BoardMapProps, MapTarget } from "./types";
import { reveal } from "./useCamera";

interface Surface {
  layout: ReadonlySignal<Layout>;
  frame: RefObject<HTMLElement | null>;
  camera: RefObject<Camera | null>;
}

/** Makes the map one tab stop, and moves the focus about inside it. */
export function useKeyboard({ layout, frame, camera }: Surface, focusOn: BoardMapProps["focusOn"]) {
  const keyboard = useMemo(() => createKeyboard({ layout, frame, camera }), [layout, frame, camera]);

  useEffect(() => {
    let handled = JSON.stringify(focusOn?.peek());
    let waiting = 0;
    const stop = focusOn?.subscribe((request) => {
      if (JSON.stringify(request) === handled) return;
      handled = JSON.stringify(request);
      cancelAnimationFrame(waiting);
      // A frame later, so that a closing dialog has already handed its focus back.
      if (request) waiting = requestAnimationFrame(() => keyboard.visit(request.city));
    });
    return () => {
      stop?.();
      cancelAnimationFrame(waiting);
    };
  }, [keyboard, focusOn]);

  return keyboard;
}

function createKeyboard({ layout, frame, camera }: Surface) {
  const stops = computed(() => stopsOf(layout.value));
  const last = signal<string | undefined>(undefined);
  /** The piece that wears the focus mark. A click focuses a piece without marking it. */
  const marked = signal<string | undefined>(undefined);
  const tabStop = computed(() =>
    stops.value.some(({ id }) => id === last.value) ? last.value : centralCity(layout.value),
  );
  let lastCity: string | undefined;

  function show(id: string) {
    marked.value = id;
    reveal(camera.current, layout.peek(), [{ route: id, city: id }]);
  }

  function focus(id: string | undefined) {
    if (id === undefined) return;
    const name = CSS.escape(id);
    frame.current
      ?.querySelector<SVGElement>(`[data-route="${name}"], [data-city="${name}"]`)
      ?.focus({ preventScroll: true });
    show(id);
  }

  function stepAround(id: string, step: 1 | -1) {
    lastCity ??= layout.peek().routes.find((shape) => shape.id === id)?.route.a;
    const routes = routesAround(layout.peek(), lastCity ?? id);
    const index = routes.indexOf(id);
    focus(routes.at(index < 0 ? Math.min(step, 0) : (index + step) % routes.length));
  }

  /** Whether the key is one of the map's. */
  function steer(key: string, id: string): boolean {
    const direction = ARROWS[key];
    const cameraKey = CAMERA_KEYS[key];
    if (direction) focus(stopTowards(stops.peek(), id, direction)?.id ?? id);
    else if (BRACKETS[key]) stepAround(id, BRACKETS[key]);
    else if (cameraKey) {
      cameraKey(camera.current);
      if (key !== "0") show(id);
    } else return false;
    return true;
  }

  return {
    tabStop,
    marked,
    visit(id: string) {
      const city = layout.peek().cities.find((shape) => shape.id === id);
      if (!city) return;
      focus(id);
      camera.current?.centreOn(city);
    },
    onKeyDown(event: KeyboardEvent, choose: (target: MapTarget) => void) {
      const target = targetOf(event);
      const id = target?.route ?? target?.city;
      if (!target || id === undefined || isBrowserShortcut(event)) return;
      if (isConfirmKey(event.key)) {
        event.preventDefault();
        if (!event.repeat) choose(target);
      } else if (steer(event.key, id)) event.preventDefault();
    },
    onFocusIn(event: FocusEvent) {
      const { route, city } = targetOf(event) ?? {};
      const id = route ?? city;
      if (id === undefined) return;
      last.value = id;
      lastCity = city ?? lastCity;
      if ((event.target as Element).matches(":focus-visible")) show(id);
    },
    onFocusOut() {
      marked.value = undefined;
    },
  };
}
