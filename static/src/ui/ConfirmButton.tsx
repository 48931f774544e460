import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

interface Props {
  label: string;
  warning: string;
  action: string;
  confirm(): Promise<unknown>;
}

/** For what cannot be undone. The dialog opens with the focus on its close button. */
export function ConfirmButton({ label, warning, action, confirm }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog heading={label} onClose={() => setAsking(false)}>
          <Form action={action} submit={() => confirm().then(() => setAsking(false))}>
            <p>{warning}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
