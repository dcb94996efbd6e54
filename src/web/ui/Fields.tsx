import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T extends string> {
  label: string;
  options: [value: T, label: string][];
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<T>): VNode {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** Longer than any name, but within a message, so the room answers that the name is too long. */
const LONGEST_TEXT = 1000;

interface TextFormProps {
  label: string;
  name: "name" | "room" | "code";
  initial?: string;
  placeholder?: string;
  problem?: string | null;
  /** The form is the point of its screen: it takes the focus and its button stands out. */
  primary?: boolean;
  busy?: boolean;
  onSubmit: (text: string) => void;
  children: ComponentChildren;
}

/** One field and its button. What was typed stays put when it is refused. */
export function TextForm(props: TextFormProps): VNode {
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit(String(new FormData(event.target as HTMLFormElement).get(props.name)));
  };
  return (
    <form class={`text-form ${props.primary ? "stacked" : ""}`} onSubmit={submit}>
      <label for={id}>{props.label}</label>
      <input
        id={id}
        name={props.name}
        defaultValue={props.initial}
        placeholder={props.placeholder}
        maxlength={LONGEST_TEXT}
        dir="auto"
        autocomplete={props.name === "name" ? "nickname" : "off"}
        autocapitalize={props.name === "code" ? "characters" : "words"}
        spellcheck={false}
        enterkeyhint="go"
        data-first-focus={props.primary}
        aria-invalid={Boolean(props.problem)}
        aria-describedby={`${id}-problem`}
      />
      <button
        type="submit"
        class={`button ${props.primary ? "primary" : "plain"}`}
        disabled={props.busy}
      >
        <span>{props.children}</span>
      </button>
      <p id={`${id}-problem`} class="problem" role="alert">
        {props.problem}
      </p>
    </form>
  );
}
