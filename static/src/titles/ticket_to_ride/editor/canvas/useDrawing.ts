import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { EditorModel } from "../model/editor";
import { type Drawing, IncrementalLayout } from "./incremental-layout";

const SLICE_MS = 8;
const REST_MS = 30;

/** The draft's shapes. Names find their places a few at a time, and never during a drag. */
export function useDrawing(editor: EditorModel): ReadonlySignal<Drawing> {
  const { layout, slices, drawing } = useMemo(() => {
    const layout = new IncrementalLayout();
    const slices = signal(0);
    const drawing = computed(() => {
      slices.value;
      return layout.draw(editor.dragged.value ?? editor.draft.value);
    });
    return { layout, slices, drawing };
  }, [editor]);

  useEffect(
    () =>
      effect(() => {
        if (!drawing.value || layout.settled || editor.dragged.value) return;
        const timer = setTimeout(() => {
          const until = performance.now() + SLICE_MS;
          layout.settle(editor.draft.peek(), () => performance.now() < until);
          slices.value++;
        }, REST_MS);
        return () => clearTimeout(timer);
      }),
    [editor, layout, slices, drawing],
  );
  return drawing;
}
