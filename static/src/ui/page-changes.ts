const callbacks = new Set<() => void>();
let scheduled = false;
let watching = false;

function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    for (const callback of callbacks) callback();
  });
}

function watch(): void {
  // Panning a map restyles its sheet in every frame, and moves nothing else.
  const panning = ({ target }: MutationRecord) => (target as Element).className === "map-sheet";
  const observer = new MutationObserver((records) => records.every(panning) || schedule());
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ["scroll", "resize", "animationend", "transitionend"])
    addEventListener(type, schedule, true);
  // A font or a stylesheet that arrives late moves things too.
  document.fonts.addEventListener("loadingdone", schedule);
  document.addEventListener("load", schedule, true);
}

/** Calls back once in each frame in which the page may look different, until the returned function is called. */
export function afterChanges(callback: () => void): () => void {
  if (!watching) watch();
  watching = true;
  callbacks.add(callback);
  schedule();
  return () => callbacks.delete(callback);
}
