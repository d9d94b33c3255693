// What the user can do to the game on the page. Each change is stored, and then drawn.

import type { GameKind, RulesWord } from "stonegames";
import type { Engine } from "./engine/client.ts";
import type { Pasted } from "./engine/reader.ts";
import type { View } from "./engine/record.ts";
import type { Catalogue } from "./engine/worker.ts";
import { findLink, findSave, readLink, type Settings, UNTOUCHED, USUAL_SETTINGS } from "./link.ts";
import { Match } from "./match.ts";
import { type Note, noteOf } from "./note.ts";
import { FIRST_GAME } from "./presentation.ts";
import { fairWordOf } from "./settings.ts";
import * as storage from "./storage.ts";

/** Where on the page a refusal is shown. */
export type Place = "link" | "board" | "setup";

/** Who asks for a change: the computer, the browser's address, or one of the page's controls. */
type Source = "computer" | Place;

/** Long enough to see one's own move before the answer. */
const REPLY_DELAY = 600;
/** More than a link to any game that the board holds. */
const MOST_LINK_BYTES = 100_000;

export class Controller {
  /** Set once `start` has settled. */
  match!: Match;
  problem?: Note & { place: Place };
  /** What the reader guessed about the latest paste. */
  notes: Note[] = [];
  /** `isAnswer` says that the user's action has led to a new position or a refusal. */
  onChange = (_isAnswer: boolean) => {};

  #queue = Promise.resolve();
  #timer = 0;
  #pasted?: Pasted & { rules: RulesWord };
  /** Play from a cell of the table puts the user on its mover's side, but only for that game. */
  #ownSide = USUAL_SETTINGS.side;
  /** While the browser is ahead of the page, its history entry is another game's. */
  #addressesToFollow = 0;

  constructor(
    readonly engine: Engine,
    readonly catalogue: Catalogue,
  ) {}

  /** Whether the page may give away the best moves. */
  get hints(): boolean {
    return this.match.isInChallenge ? this.match.isAnswerShown : storage.wantsHints();
  }

  /** Shows the address's game, or else the last one shown, or else a new one. */
  async start(): Promise<void> {
    await this.followAddress();
    if (this.match) return;
    const { problem } = this;
    await this.#change(
      "link",
      async () => (await this.#reopen(storage.lastLink())) ?? this.#dealUsual(FIRST_GAME),
    );
    if (!this.match) throw new Error(this.problem?.text);
    this.problem = problem;
  }

  followAddress(): Promise<void> {
    const [fragment, id] = [location.hash, storage.idOfHistoryEntry()];
    this.#addressesToFollow++;
    return this.#change("link", async () => {
      this.#addressesToFollow--;
      const stored = id && (await this.#reopen(storage.linkOf(id), id));
      return stored || (fragment ? this.#open(fragment, id) : this.match);
    });
  }

  chooseTab(kind: GameKind): Promise<void> {
    return this.#change("board", async () => {
      if (kind === this.match.game.kind) return this.match;
      const id = storage.idOfTab(kind);
      const stored = id ? await this.#reopen(storage.linkOf(id), id) : undefined;
      return stored?.game.kind === kind ? stored : this.#dealUsual(kind);
    });
  }

  deal(rules: RulesWord, size: number): Promise<void> {
    return this.#change("setup", () => this.#deal(rules, size, this.#nextSettings));
  }

  dealChallenge(rules: RulesWord, difficulty: number): Promise<void> {
    return this.#change("setup", async () => {
      const view = await this.engine.call("challenge", rules, difficulty);
      return this.#newMatch(view, { side: view.position.turn, isChallenge: true });
    });
  }

  /** Starts the present set-up afresh, under other rules. */
  restart(rules: RulesWord): Promise<void> {
    return this.#change("setup", async () =>
      this.#newMatch(await this.engine.call("start", rules, this.match.view.record.numbers)),
    );
  }

  /** Takes a set-up, a saved game or a link. */
  paste(rules: RulesWord, file: Blob, flags: string[] = []): Promise<void> {
    return this.#change("setup", async () => {
      this.#pasted = { rules, file, flags };
      const head = await file.slice(0, MOST_LINK_BYTES).text();
      const [link, saved] = [findLink(head), findSave(head)];
      if (link) return this.#open(link);
      if (saved) {
        const view = await this.engine.call("load", saved);
        const { question, turn } = view.position;
        if (this.#nextSettings.side === "both") return this.#newMatch(view);
        return this.#newMatch(view, { side: question ? turn : "first" });
      }
      const { view, notes } = await this.engine.call("paste", rules, { file, flags });
      this.notes = notes;
      return this.#newMatch(view);
    });
  }

  /** Reads the latest paste again, with one more doubt settled. */
  reread(flag: string): void {
    const { rules, file, flags = [] } = this.#pasted ?? {};
    if (rules && file) this.paste(rules, file, [...flags, flag]);
  }

  /** A refusal of a set-up, and questions about a paste, lapse once the user changes what they were about. */
  forgetSetup(): void {
    if (!this.#pasted && this.problem?.place !== "setup") return;
    [this.#pasted, this.notes] = [undefined, []];
    if (this.problem?.place === "setup") this.problem = undefined;
    this.onChange(false);
  }

  /** A move is dropped if the position has changed since it was picked. */
  play(move: bigint, seen: View): Promise<void> {
    return this.#change("board", () => (this.match.view === seen ? this.#play(move) : undefined));
  }

  /** A quick typist does not wait for the computer, so it replies first. */
  playTyped(text: string): Promise<void> {
    this.#change("computer", () => (this.match.isReplyDue ? this.#reply() : undefined));
    return this.#change("board", () => (this.match.canMove ? this.#play(text) : undefined));
  }

  /** Starts the set-up afresh after these moves, with the user to move. */
  playFrom(moves: bigint[]): Promise<void> {
    const { record } = this.match.view;
    return this.#change("board", async () => {
      const view = await this.engine.call("playLine", record, moves);
      const isMover = this.match.isHuman(view.position.turn) || !view.position.question;
      this.#ownSide = this.#nextSettings.side;
      const side = isMover ? this.match.settings.side : view.position.turn;
      return this.#newMatch(view, { side, given: moves.length });
    });
  }

  /** Has the computer move now, unless the position has changed. */
  reply(seen: View): Promise<void> {
    const isDue = () => this.match.view === seen && !this.match.canMove;
    return this.#change("computer", () => (isDue() ? this.#reply() : undefined));
  }

  undo(): Promise<void> {
    return this.#goTo(() => this.match.undoPoint);
  }

  redo(): Promise<void> {
    return this.#goTo(() => (this.match.isReviewing ? this.match.redoPoint : undefined));
  }

  /** Shows the position in which the step was chosen. */
  revisit(step: number): Promise<void> {
    return this.#goTo(() => step);
  }

  configure(changes: Partial<Settings>): Promise<void> {
    return this.#change("board", () => {
      this.#ownSide = changes.side ?? this.#ownSide;
      const settings = { ...this.match.settings, ...changes };
      // A challenge is the first player's, against a perfect opponent.
      settings.isChallenge &&= settings.side !== "second" && changes.opponent === undefined;
      return this.match.with({ settings });
    });
  }

  toggleHints(): void {
    if (this.match.isInChallenge) this.match = this.match.with({ isAnswerShown: !this.hints });
    else storage.storeHints(!this.hints);
    this.onChange(false);
  }

  dismiss(): void {
    this.problem = undefined;
    this.onChange(false);
  }

  async #open(link: string, id = storage.newId()): Promise<Match> {
    const { at, saved, ...settings } = readLink(link, this.catalogue);
    return new Match(id, await this.engine.call("load", saved, at), settings);
  }

  /** A stored link that is damaged counts as none. */
  async #reopen(link: string | undefined, id?: string): Promise<Match | undefined> {
    return link === undefined ? undefined : this.#open(link, id).catch(() => undefined);
  }

  async #deal(rules: RulesWord, size: number, settings: Settings): Promise<Match> {
    const player = settings.side === "second" ? "second" : "first";
    const last = this.match?.view.record.savedStart;
    const view = await this.engine.call("deal", rules, size, player, last);
    return new Match(storage.newId(), view, settings);
  }

  /** A tab's first game is against the computer, so it is fair. */
  #dealUsual(kind: GameKind): Promise<Match> {
    const [game] = this.catalogue.games.filter((game) => game.kind === kind);
    return this.#deal(fairWordOf(game, {}), 0, USUAL_SETTINGS);
  }

  /** A game that takes over from the present one starts with its side and opponent. */
  get #nextSettings(): Settings {
    const { side, opponent, given } = this.match.settings;
    return { side: given > 0 ? this.#ownSide : side, opponent, ...UNTOUCHED };
  }

  #newMatch(view: View, changes: Partial<Settings> = {}): Match {
    return new Match(storage.newId(), view, { ...this.#nextSettings, ...changes });
  }

  /** In a challenge, a wrong move is noted and not played. */
  async #play(move: bigint | string): Promise<Match> {
    const view = await this.engine.call("play", this.match.view, move);
    const made = view.record.steps[view.at - 1];
    return this.match.isInChallenge && made.loss > 0n
      ? this.match.with({ tries: [...this.match.tries, made] })
      : this.match.after(view);
  }

  async #reply(): Promise<Match> {
    const { view, opponent } = this.match;
    return this.match.after(await this.engine.call("reply", view, opponent));
  }

  #goTo(where: () => number | undefined): Promise<void> {
    return this.#change("board", async () => {
      const at = where();
      if (at === undefined) return undefined;
      return this.match.showing(await this.engine.call("goTo", this.match.view.record, at));
    });
  }

  /**
   * Changes happen one at a time, and a refused one leaves the game as it was. The computer's must
   * not clear a message that the user is reading.
   */
  #change(source: Source, next: () => Match | undefined | Promise<Match | undefined>) {
    const isUsers = source !== "computer";
    this.#queue = this.#queue.then(async () => {
      const before: Match | undefined = this.match;
      try {
        if (isUsers) this.notes = [];
        const match = await next();
        if (!match) return;
        this.match = match;
        if (isUsers) this.problem = undefined;
      } catch (error) {
        this.problem = { place: isUsers ? source : "board", ...noteOf(error) };
      }
      if (!this.match) return;
      this.#store(source !== "link" && this.match.id !== before?.id ? "push" : "replace");
      if (this.match !== before) this.#scheduleReply();
      const isNew = this.match.view !== before?.view || this.match.tries !== before.tries;
      this.onChange(isUsers && (isNew || this.problem !== undefined));
    });
    return this.#queue;
  }

  #store(entry: "push" | "replace"): void {
    const { id, game, link } = this.match;
    storage.storeGame(id, game.kind, link);
    if (this.#addressesToFollow === 0) storage.writeHistoryEntry(entry, id, link);
  }

  #scheduleReply(): void {
    clearTimeout(this.#timer);
    const { view, isReplyDue } = this.match;
    if (isReplyDue) this.#timer = setTimeout(() => this.reply(view), REPLY_DELAY);
  }
}
