// One game on the page, with its settings, and what follows from them.

import type { GameInfo, Player } from "stonegames";
import type { Option } from "./engine/position.ts";
import type { View } from "./engine/record.ts";
import { type Opponent, type Settings, writeLink } from "./link.ts";

export class Match {
  /** The wrong moves that have been tried in this position of a challenge, the latest last. */
  readonly tries: Option[] = [];
  readonly isAnswerShown: boolean = false;

  constructor(
    /** Its name in the browser's storage and history. */
    readonly id: string,
    readonly view: View,
    readonly settings: Settings,
  ) {}

  with(changes: Partial<Pick<Match, "view" | "settings" | "tries" | "isAnswerShown">>): Match {
    return Object.assign(new Match(this.id, this.view, this.settings), this, changes);
  }

  showing(view: View): Match {
    return this.with({ view, tries: [] });
  }

  /** After one more move, which may replace some that the page made. */
  after(view: View): Match {
    const given = Math.min(this.settings.given, view.at - 1);
    return this.showing(view).with({ settings: { ...this.settings, given } });
  }

  get game(): GameInfo {
    return this.view.record.game;
  }

  get link(): string {
    const at = this.isReviewing ? this.view.at : undefined;
    return writeLink({ ...this.settings, at, saved: this.view.record.saved });
  }

  isHuman(player: Player): boolean {
    return this.game.isAlone || this.settings.side === "both" || this.settings.side === player;
  }

  get isOver(): boolean {
    return this.view.position.question === null;
  }

  get canMove(): boolean {
    return !this.isOver && this.isHuman(this.view.position.turn);
  }

  get isReviewing(): boolean {
    return this.view.at < this.view.record.steps.length;
  }

  /** The computer waits while there are moves to redo, as its own would wipe them out. */
  get isReplyDue(): boolean {
    return !this.isOver && !this.canMove && !this.isReviewing;
  }

  get opponent(): Opponent {
    return this.settings.isChallenge ? "perfect" : this.settings.opponent;
  }

  get isInChallenge(): boolean {
    return this.settings.isChallenge && !this.isOver;
  }

  /** Whether a step is a mistake of either player's, and not a move that the page made. */
  isMistake(index: number): boolean {
    return index >= this.settings.given && this.view.record.steps[index]?.loss > 0n;
  }

  /** Where undo goes: to before the user's last move. */
  get undoPoint(): number | undefined {
    const { record, at } = this.view;
    const index = record.steps.findLastIndex((step, i) => i < at && this.isHuman(step.player));
    return index < 0 ? undefined : index;
  }

  /** Where redo goes: to the user's next turn. */
  get redoPoint(): number {
    const { record, at } = this.view;
    const index = record.steps.findIndex((step, i) => i > at && this.isHuman(step.player));
    return index < 0 ? record.steps.length : index;
  }
}
