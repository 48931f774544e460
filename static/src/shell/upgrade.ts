/** An upgrade of the server takes away the files that an open page has yet to load. */

const RETRY_MS = 5_000;
/** While old and new servers both answer, a reload may meet the same trouble again. */
const BETWEEN_RELOADS_MS = 60_000;
const RELOADED_AT = "reloaded-at";

let checking = false;

/** For when one of the client's files did not load. It waits for the server, which may be restarting. */
export async function reloadIfUpgraded(): Promise<void> {
  if (checking) return;
  checking = true;
  let page = await currentPage();
  while (page === null) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    page = await currentPage();
  }
  checking = false;
  // The entry script's name holds a hash of every part that it can load.
  const entry = document.querySelector("script[type=module]")?.getAttribute("src");
  if (entry && !page.includes(entry)) reload();
}

function currentPage(): Promise<string | null> {
  return fetch("/", { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

function reload(): void {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < BETWEEN_RELOADS_MS) return;
  // A field hands over its text as it loses the focus. The editor objects if it could not keep its draft.
  (document.activeElement as HTMLElement | null)?.blur();
  if (!dispatchEvent(new Event("beforeunload", { cancelable: true }))) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}
