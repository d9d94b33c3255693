// Stones in a row or on a ring. Those that have gone stay as outlines in their taker's colour.

import { Spoken } from "../controls.tsx";
import { number, playerName, worth } from "../words.ts";
import { Badge, type BoardProps, Move } from "./Move.tsx";

export function Stones(props: BoardProps) {
  const { table, preview } = props;
  const { record, at, position } = table.view;
  const { setup } = record;
  if (setup.kind === "guess" || setup.kind === "iv") return null;
  const values = [...(setup.kind === "vi" ? setup.alice : setup.stones)];
  const steps = record.steps.slice(0, at);
  const tiedAfter = position.moveKind === "keep" ? steps.at(-1)?.anchor : undefined;

  const faces = values.map((dealt, index) => {
    const value = position.stones.get(index);
    const face = value === null ? "sum" : number(value ?? dealt);
    return setup.kind === "vi" ? [face, number(setup.bob[index])] : [face];
  });
  const hints = position.options.map((option) => worth(table.kind, option.margin, position.turn));
  // Two spare places in a hint keep the stones from changing size as the game goes on.
  const digits = Math.max(
    3,
    ...faces.flat().map((text) => text.length),
    ...hints.map((text) => text.length - 2),
  );

  function stone(face: string[], index: number) {
    const option = position.options.find(({ anchor }) => anchor === index);
    const gone = steps.find((step) => step.removes.includes(index));
    const taker = gone && !table.isSolo ? gone.player : undefined;
    const isPicked = position.moveKind === "count" && index === preview?.anchor;
    const classes = [
      "stone",
      gone && `gone ${taker ?? "discarded"}`,
      gone && gone === steps.at(-1) && "latest",
      (preview?.removes.includes(index) || isPicked) && (table.isSolo ? "doomed" : "picked"),
      ((option && position.moveKind === "split") || index === tiedAfter) && "cut",
    ];
    const fate = taker ? `taken by ${playerName(table.kind, taker)}` : gone ? "gone" : "";
    return (
      <li key={index} style={{ "--index": index }}>
        <Move {...props} option={option} class={classes.filter(Boolean).join(" ")}>
          <span class={`face ${face.length > 1 ? "two" : ""}`}>
            <span>{face[0]}</span>
            {face.length > 1 && <span>{face[1]}</span>}
          </span>
          <Spoken text={option?.label ?? fate} />
          <Badge table={table} option={option} />
        </Move>
      </li>
    );
  }

  const removed = values.reduce((sum, value, i) => (position.stones.has(i) ? sum : sum + value), 0);
  const style = { "--count": Math.max(values.length, 1), "--digits": digits };
  return (
    <>
      {setup.kind === "ix" && <p class="headline">Total removed: {number(removed)}</p>}
      <div class="scroller">
        <ol
          class={`stones ${setup.kind === "ring" ? "ring" : "row"} ${digits > 4 ? "long" : ""}`}
          style={style}
        >
          {faces.map(stone)}
        </ol>
      </div>
    </>
  );
}
