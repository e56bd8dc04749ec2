import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Failure, IconButton, Notice, Sheet } from "../../components";
import { keyOf } from "../../state/keys";
import { useAction } from "../../state/load";
import { number } from "../../text";
import { text } from "../../text/en/gallery";
import "./pin.css";

const DIGITS = { least: 4, most: 8 };

interface PinSheetProps {
  title: string;
  hint: string;
  warning?: string;
  /** If it rejects, the sheet says why. Either way the pad is emptied. */
  onEnter: (pin: string) => void | Promise<void>;
  onClose: () => void;
}

/** A pad of its own, since a gallery's screen may have no keyboard of any kind. */
export function PinSheet({ title, hint, warning, onEnter, onClose }: PinSheetProps): VNode {
  const [pin, setPin] = useState("");
  const [error, setError] = useState<unknown>();
  const run = useAction(setError);
  const add = (digit: string): void => setPin((pin) => (pin + digit).slice(0, DIGITS.most));
  const erase = (): void => setPin((pin) => pin.slice(0, -1));

  function enter(): void {
    setPin("");
    setError(undefined);
    run(async () => onEnter(pin));
  }

  useLayoutEffect(() => {
    const type = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (/^\d$/.test(key)) add(key);
      else if (event.key === "Backspace") erase();
      else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) enter();
    };
    document.addEventListener("keydown", type);
    return () => document.removeEventListener("keydown", type);
  });

  const key = (digit: number): VNode => (
    <Button key={digit} data-digit={digit} onClick={() => add(String(digit))}>
      {number(digit)}
    </Button>
  );
  return (
    <Sheet title={title} class="pin" onClose={onClose}>
      {/* A keypad's order is the same in every language. */}
      <div class="pin-pad" dir="ltr">
        <output>
          <span aria-hidden="true">{"●".repeat(pin.length)}</span>
          <span class="visually-hidden">{text.digitsEntered(pin.length)}</span>
        </output>
        {[1, 2, 3, 4, 5, 6, 7, 8, 9].map(key)}
        <IconButton icon="back" label={text.erase} onClick={erase} />
        {key(0)}
        <Button variant="primary" data-hook="confirm" disabled={pin.length < DIGITS.least} onClick={enter}>
          {text.confirm}
        </Button>
      </div>
      <div class="pin-words">
        {error ? <Failure error={error} /> : warning ? <Notice tone="error">{warning}</Notice> : <p>{hint}</p>}
      </div>
    </Sheet>
  );
}
