import { signal } from "@preact/signals";
import { type ComponentChildren, type FunctionComponent, h } from "preact";
import { reasonOf } from "../api/http";
import type { Reason } from "../api/types";
import { translationsLoaded } from "../i18n/catalogue";
import { Failure, Loading } from "./Notices";

/** A page whose code is fetched when it is first shown, which keeps it off the way to the table. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: (failure?: Reason) => ComponentChildren = wholePage,
): FunctionComponent<Props> {
  const outcome = signal<{ page?: FunctionComponent<Props>; failure?: Reason }>({});
  let asked = false;
  async function fetchCode() {
    asked = true;
    outcome.value = await load()
      .finally(translationsLoaded)
      .then(
        (page) => ({ page }),
        (error) => ({ failure: reasonOf(error) }),
      );
  }
  return (props) => {
    if (!asked) fetchCode();
    const { page, failure } = outcome.value;
    return page ? h(page, props) : meanwhile(failure);
  };
}

function wholePage(failure?: Reason) {
  return failure ? <Failure reason={failure} retry /> : <Loading />;
}
