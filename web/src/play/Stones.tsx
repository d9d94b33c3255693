// Stones in a row or on a ring. Those that have gone stay as outlines in their taker's colour.

import { useRef, useState } from "preact/hooks";
import { Spoken } from "../controls.tsx";
import type { Option } from "../engine/position.ts";
import type { View } from "../engine/record.ts";
import { count, number, typeset, worth } from "../words.ts";
import { areSmall, ems, fit, fold, type Layout, placeOnLoop } from "./layout.ts";
import { Badge, type BoardProps, Move } from "./Move.tsx";
import { StoneMenu } from "./StoneMenu.tsx";

/** When a row is folded, a stone that has gone counts as this many times as far from the play. */
const GONE_WEIGHT = 10;

function valuesOf({ record, position }: View): string[][] {
  return position.pieces.map(({ firstValue, secondValue }) =>
    (record.game.shape === "values" ? [firstValue, secondValue] : [firstValue]).map(number),
  );
}

const takes = (move: Option | undefined, index: number) =>
  move !== undefined && move.firstTaken <= index && index < move.firstTaken + move.takenLen;

/** Moves that take the same stones count as one, as the last stone's do from either end. */
function movesAt({ position: { options, isReply } }: View, index: number): Option[] {
  const own = isReply ? [] : options.filter(({ piece }) => piece === index);
  const isSame = (a: Option, b: Option) =>
    a.firstTaken === b.firstTaken && a.takenLen === b.takenLen;
  return own.filter((option) => own.find((other) => isSame(option, other)) === option);
}

/** How far each stone is from a playable one, or from the one that the last move left behind. */
function remoteness({ record, at, position: { pieces, options } }: View): number[] {
  const isThere = (index: number) => pieces[index].taker === null;
  const moves = [...options, ...record.steps.slice(0, at).slice(-1)];
  const centres = moves.map(({ piece }) => piece).filter(isThere);
  return pieces.map(({ number: index }) => {
    const distance = Math.min(pieces.length, ...centres.map((centre) => Math.abs(centre - index)));
    return distance * (isThere(index) ? 1 : GONE_WEIGHT);
  });
}

function variables(layout: Layout, stones: number): Record<string, string | number> {
  const lengths = {
    ...layout.sizes,
    ...(layout.shape === "circle" && {
      radius: layout.radius,
      across: layout.across,
      reachX: layout.hintReach.x,
      reachY: layout.hintReach.y,
    }),
  };
  return {
    ...Object.fromEntries(Object.entries(lengths).map(([name, px]) => [`--${name}`, `${px}px`])),
    "--count": stones,
    "--columns": "columns" in layout ? layout.columns : 0,
  };
}

interface StoneProps extends BoardProps {
  index: number;
  values: string[];
  hasOrdinal: boolean;
  isOpen: boolean;
  toggle(): void;
}

function Stone({ index, values, hasOrdinal, isOpen, toggle, ...props }: StoneProps) {
  const { controller, preview } = props;
  const { game, view } = controller.match;
  const { pieces, isReply } = view.position;
  const own = movesAt(view, index);
  // The badge of a stone with several moves is that of the best.
  const option = own.toSorted((a, b) => Number(a.loss - b.loss)).at(0);
  const [last, { taker }] = [view.record.steps[view.at - 1], pieces[index]];
  const merges = (move?: Option) => move?.verb === "merge" && move.piece === index;
  const isMerged = merges(last);
  const isCut = isReply ? last.piece === index : option?.verb === "split";
  const classes = [
    "stone",
    taker && `gone ${game.isAlone ? "discarded" : taker}`,
    takes(last, index) && "latest",
    isMerged && `merged ${last.player}`,
    (takes(preview, index) || merges(preview)) && (game.isAlone ? "doomed" : "picked"),
    isCut && "cut",
  ];
  const fate = taker && `gone by ${game.players[taker]}’s move`;
  return (
    <Move
      {...props}
      option={option}
      menu={own.length > 1 ? { isOpen, toggle } : undefined}
      class={classes.filter(Boolean).join(" ")}
    >
      {hasOrdinal && (
        <span class="number" aria-hidden="true">
          {index + 1}
        </span>
      )}
      <span class={`face ${values.length > 1 ? "two" : ""}`}>
        <span>{values[0]}</span>
        {values.length > 1 && <span>{values[1]}</span>}
      </span>
      <Spoken text={fate ?? own.map(({ label }) => label).join(", or ")} />
      {isMerged && <span class="tag">merged</span>}
      <Badge controller={controller} option={option} />
    </Move>
  );
}

export function Stones(props: BoardProps) {
  const { game, view } = props.controller.match;
  const { record, position } = view;
  const { state, isReply, options, turn } = position;
  const [isUnfolded, setUnfolded] = useState(false);
  // A menu lapses with the position that it was opened in.
  const [menu, setMenu] = useState<{ view: View; index: number }>();
  const opened = menu?.view === view ? menu.index : undefined;
  const values = valuesOf(view);
  const hasOrdinals = (record.steps[0] ?? position).question === "ask_stone";
  const isRing = game.layout === "ring";

  // Sizes follow the widest text so far, so that stones do not swell and shrink from move to move.
  const widest = useRef({ valueEms: 0, hintEms: ems(["+00"]) }).current;
  const hints = options.map((option) => worth(game, option.margin, turn));
  widest.valueEms = Math.max(widest.valueEms, ems(values.flat()));
  widest.hintEms = Math.max(widest.hintEms, ems(hints));
  const contents = { ...widest, count: values.length, lines: values[0]?.length ?? 1, hasOrdinals };
  const layout = fit(contents, props.room, isRing);

  const folded = fold(remoteness(view), layout.shape === "row" ? layout.capacity : Infinity);
  const canFold = folded.length < values.length;
  const stretches = isUnfolded ? values.map((_, index) => [index]) : folded;
  const isWrapped = layout.shape === "row" && layout.columns < values.length;

  function slot([index, ...rest]: number[]) {
    const gridArea =
      layout.shape === "loop" ? placeOnLoop(index, layout.columns, layout.rows) : undefined;
    return (
      <li key={index} style={{ "--index": index, gridArea }}>
        {rest.length > 0 ? (
          <span class="fold">{rest.length + 1} more</span>
        ) : (
          <Stone
            {...props}
            index={index}
            values={values[index]}
            hasOrdinal={hasOrdinals}
            isOpen={index === opened}
            toggle={() => setMenu(index === opened ? undefined : { view, index })}
          />
        )}
      </li>
    );
  }

  // The stones themselves show a gap, and a split that ties.
  const isStateDrawn = isRing || isReply;
  return (
    <>
      {/* A state is about earlier moves, so it says nothing before the first. */}
      {state && !isStateDrawn && (
        <p class={`headline ${view.at === 0 ? "unseen" : ""}`}>
          {typeset(`${state.name}: ${state.value}`)}
        </p>
      )}
      <ol
        class={`stones ${layout.shape} ${isWrapped ? "wrapped" : ""} ${areSmall(layout.sizes) ? "small" : ""}`}
        style={variables(layout, values.length)}
      >
        {stretches.map(slot)}
      </ol>
      {opened !== undefined && (
        <StoneMenu
          key={opened}
          {...props}
          options={movesAt(view, opened)}
          onClose={() => setMenu(undefined)}
        />
      )}
      {isRing && isWrapped && <p class="aside">The last stone is next to the first.</p>}
      {canFold && (
        <button type="button" class="aside" onClick={() => setUnfolded(!isUnfolded)}>
          {isUnfolded ? "Fold the row" : `Show all ${count(values.length, "stones")}`}
        </button>
      )}
    </>
  );
}
