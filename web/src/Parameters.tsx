// A field for each parameter that a game's rules declare.

import type { GameInfo, Parameter } from "stonegames";
import { Segments } from "./controls.tsx";
import type { Typed } from "./settings.ts";
import { capitalised } from "./words.ts";

interface ParametersProps {
  game: GameInfo;
  typed: Typed;
  /** What some fields say while they are empty, in place of what they allow. */
  placeholders?: Typed;
  onChange(typed: Typed): void;
}

function allowed({ choices, takesNumbers }: Parameter): string {
  return `${choices.join(", ")}, or ${takesNumbers ? "a list such as 1, 3, 5..8" : "a number"}`;
}

export function Parameters({ game, typed, placeholders, onChange }: ParametersProps) {
  return game.parameters.map((parameter) => {
    const { key, meaning, choices, setting, takesNumbers, takesAmount } = parameter;
    const set = (text: string) => onChange({ ...typed, [key]: text });
    return takesNumbers || takesAmount ? (
      <label key={key} class="field">
        {meaning}
        <input
          type="text"
          value={typed[key] ?? (setting === choices[0] ? "" : setting)}
          placeholder={placeholders?.[key] ?? allowed(parameter)}
          autocomplete="off"
          autocapitalize="off"
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
    ) : (
      <Segments
        key={key}
        legend={meaning}
        choices={choices}
        value={typed[key] ?? setting}
        name={capitalised}
        onChange={set}
      />
    );
  });
}
