import type { SubmitEvent } from "react";

/** Unlike a form's `action`, this leaves what was typed in place when the server refuses it. */
export function onSubmitted(
  handle: (values: FormData, form: HTMLFormElement) => Promise<void>,
): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    void handle(new FormData(event.currentTarget), event.currentTarget);
  };
}
