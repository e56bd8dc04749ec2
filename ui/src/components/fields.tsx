import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import "./fields.css";

export interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

export interface Option<T> {
  value: T;
  label: string;
  /** The label is a name or comes from a file, and so is in no catalogue. */
  verbatim?: boolean;
  /** The label is in this language, whatever the page's. */
  lang?: string;
}

function Hint({ id, children }: { id: string; children: ComponentChildren }): VNode | null {
  return children ? (
    <span class="field-hint" id={id}>
      {children}
    </span>
  ) : null;
}

interface GroupProps<T> {
  label: string;
  hint?: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  options: readonly Option<T>[];
}

function Group<T>(
  props: GroupProps<T> & { type: "radio" | "checkbox"; isOn: (value: T) => boolean; onPick: (value: T) => void },
): VNode {
  const id = useId();
  const single = props.type === "radio";
  const hint = props.hint && `${id}-hint`;
  return (
    <div class="field" role={single ? "radiogroup" : "group"} aria-labelledby={id} aria-describedby={hint}>
      <span id={id} class={classes("field-label", props.hideLabel && "visually-hidden")}>
        {props.label}
      </span>
      <div class={classes("segments", single ? props.options.length > 3 && "segments-many" : "segments-apart")}>
        {props.options.map(({ value, label, lang }) => (
          <label key={value} class="segment">
            <input
              type={single ? "radio" : "checkbox"}
              class="cover"
              name={id}
              checked={props.isOn(value)}
              onChange={() => props.onPick(value)}
            />
            <span lang={lang} translate={lang ? false : undefined}>
              {label}
            </span>
          </label>
        ))}
      </div>
      <Hint id={`${id}-hint`}>{props.hint}</Hint>
    </div>
  );
}

/** One choice out of a few, side by side. */
export function Segmented<T>({ value, onChange, ...group }: FieldProps<T> & GroupProps<T>): VNode {
  return <Group {...group} type="radio" isOn={(option) => option === value} onPick={onChange} />;
}

/** Any number of choices out of a few, reported in the order of the options. */
export function Toggles<T>({ value, onChange, ...group }: FieldProps<T[]> & GroupProps<T>): VNode {
  const toggle = (picked: T): void =>
    onChange(group.options.map((option) => option.value).filter((one) => value.includes(one) !== (one === picked)));
  return <Group {...group} type="checkbox" isOn={(option) => value.includes(option)} onPick={toggle} />;
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={value}
      aria-label={label}
      aria-describedby={hint && id}
      onClick={() => onChange(!value)}
    >
      <span class="switch-text">
        <span class="field-label">{label}</span>
        <Hint id={id}>{hint}</Hint>
      </span>
      <span class="switch-track mirrored" />
    </button>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
  /** Takes the focus when its sheet or screen opens. */
  autofocus?: boolean;
  /** Holds a record or a position, which runs left to right whatever names are in it. */
  notation?: boolean;
}

export function Labelled(props: { id: string; label: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <label class="field-label" for={props.id}>
        {props.label}
      </label>
      {props.children}
      <Hint id={`${props.id}-hint`}>{props.hint}</Hint>
    </div>
  );
}

/** What a one-line and a many-line field have in common. */
function textAttributes(id: string, props: TextProps): object {
  return {
    id,
    class: "text-input",
    // An empty field keeps the page's direction, for its placeholder and caret.
    dir: props.notation ? "ltr" : props.value === "" ? undefined : "auto",
    autocomplete: "off",
    spellcheck: false,
    value: props.value,
    placeholder: props.placeholder,
    maxLength: props.maxLength,
    "aria-describedby": props.hint && `${id}-hint`,
    "data-autofocus": props.autofocus || undefined,
    onInput: (event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value),
  };
}

export function TextField({ onEnter, ...props }: TextProps & { onEnter?: () => void }): VNode {
  const id = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!onEnter || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <Labelled id={id} label={props.label} hint={props.hint}>
      <input type="text" {...textAttributes(id, props)} onKeyDown={onKeyDown} />
    </Labelled>
  );
}

export function TextArea({ rows = 8, ...props }: TextProps & { rows?: number }): VNode {
  const id = useId();
  return (
    <Labelled id={id} label={props.label} hint={props.hint}>
      <textarea rows={rows} {...textAttributes(id, props)} />
    </Labelled>
  );
}
