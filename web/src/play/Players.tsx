// Whom the user plays, and how well the computer does.

import type { Level } from "stonegames";
import type { Controller } from "../controller.ts";
import { Segments, Slider } from "../controls.tsx";
import { SIDES } from "../link.ts";
import { capitalised } from "../words.ts";

const CUSTOM = "custom";

export function Players({ controller }: { controller: Controller }) {
  const { levels, maxStrength } = controller.catalogue;
  const { game, settings, opponent } = controller.match;
  const hasStrength = typeof opponent === "number";
  return (
    <>
      <Segments
        legend="You play"
        choices={SIDES}
        value={settings.side}
        name={(side) => (side === "both" ? "Both" : game.players[side])}
        onChange={(side) => controller.configure({ side })}
      />
      <Segments<Level | typeof CUSTOM>
        legend="Opponent"
        choices={[...levels, CUSTOM]}
        value={hasStrength ? CUSTOM : opponent}
        name={capitalised}
        onChange={(level) =>
          controller.configure({ opponent: level === CUSTOM ? maxStrength / 2 : level })
        }
      />
      {hasStrength && (
        <Slider
          label={`Strength ${opponent}, where 0 plays at random and ${maxStrength} is perfect`}
          range={[0, maxStrength]}
          value={opponent}
          onChange={(strength) => controller.configure({ opponent: strength })}
        />
      )}
    </>
  );
}
