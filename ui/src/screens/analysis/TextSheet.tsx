import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Failure, Sheet, TextField } from "../../components";
import { call } from "../../platform";
import { useAction } from "../../state/load";
import { toast } from "../../state/toast";
import { text } from "../../text/en/analysis";
import { text as records } from "../../text/en/records";
import type { Studied, Study } from "./study";

interface TextProps extends Studied {
  onChange: (study: Study) => void;
  onClose: () => void;
}

/** The position as text, to copy, or to paste or type another. */
export function TextSheet({ study: { rules }, setUp, onChange, onClose }: TextProps): VNode {
  const [typed, setTyped] = useState(setUp.text);
  const [error, setError] = useState<unknown>();
  const field = useRef<HTMLDivElement>(null);
  const run = useAction(setError);

  const use = (): void =>
    run(async () => {
      const source = { type: "text", text: typed } as const;
      await call("set_up_position", { rules, source });
      onChange({ rules, source });
      onClose();
    });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(typed);
      toast(text.copied);
    } catch {
      // Some web views withhold the clipboard, but still copy a selection.
      field.current?.querySelector("input")?.select();
      toast(document.execCommand("copy") ? text.copied : text.copyByHand);
    }
  }

  const footer = (
    <>
      <Button icon="copy" onClick={() => run(copy)}>
        {records.copy}
      </Button>
      <Button variant="primary" data-hook="use" onClick={use}>
        {text.use}
      </Button>
    </>
  );
  return (
    <Sheet title={text.asText} onClose={onClose} footer={footer}>
      <div ref={field}>
        <TextField
          label={text.position}
          hint={text.textHint}
          notation
          value={typed}
          onChange={setTyped}
          onEnter={use}
        />
      </div>
      {error !== undefined && <Failure error={error} />}
    </Sheet>
  );
}
