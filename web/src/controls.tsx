// Small parts that several panels share.

import { useId } from "preact/hooks";
import type { Controller, Place } from "./controller.ts";
import { Readings } from "./Paste.tsx";
import { sentence } from "./words.ts";

interface SegmentsProps<T> {
  legend: string;
  choices: readonly T[];
  value: T;
  name(choice: T): string;
  onChange(choice: T): void;
}

/** Radio buttons, drawn as one bar. */
export function Segments<T>({ legend, choices, value, name, onChange }: SegmentsProps<T>) {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      <div>
        {choices.map((choice) => (
          <label key={name(choice)}>
            <input
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {name(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SliderProps {
  label: string;
  range: [number, number];
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, range: [least, most], value, onChange }: SliderProps) {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        min={least}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** Words for screen readers alone, which say what the drawing shows. */
export function Spoken({ text }: { text: string }) {
  return <span class="spoken">{` ${text} `}</span>;
}

export function Problem({
  controller,
  place,
  lead,
}: {
  controller: Controller;
  place: Place;
  lead?: string;
}) {
  if (controller.problem?.place !== place) return null;
  return (
    <div class="problem" tabIndex={-1}>
      <div>
        <p role="alert">
          {lead && <strong>{lead} </strong>}
          {sentence(controller.problem.text)}
        </p>
        <Readings note={controller.problem} onPick={(flag) => controller.reread(flag)} />
      </div>
      <button type="button" aria-label="Dismiss" onClick={() => controller.dismiss()}>
        ×
      </button>
    </div>
  );
}
