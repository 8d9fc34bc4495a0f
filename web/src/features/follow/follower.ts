import { type Advice, adviceJob } from "../../coach/jobs";
import type { Download } from "../../coach/networks";
import type {
  Answer,
  Board,
  Direction,
  LibraryExports,
  Reason,
  Rule,
  Turn,
} from "../../core/types";
import type { Seat } from "../../shell/activity";
import { Sandbox, type Step } from "../../shell/sandbox";
import type { Needs } from "../../shell/services";
import type { Place } from "./address";

export type Change = Answer<LibraryExports["follow_change"]>;

export interface FollowedStep extends Step {
  /** The move and its new tile, as the core writes them. */
  letters?: string;
  /** Null on a board with no move. */
  advice?: Advice | null;
  /** The move that the player says they made from this board. */
  chosen?: Direction;
}

/** The moves from one correction to the next. */
export interface Line {
  steps: FollowedStep[];
  rule: Rule;
  /** The game that it was last kept as. `moves` is known only if that was during this visit. */
  kept?: { id: string; base: number; moves?: string };
}

export interface FollowerNeeds extends Needs<"records" | "coach"> {
  /** The board, or the move that the player named, has changed. */
  changed(): void;
  /** There is something new to say about the board. */
  advised(): void;
}

export const movesOf = ({ steps }: Line): string => steps.map(({ letters }) => letters).join("");

/** A line as the core's exports take it. */
export const partsOf = (line: Line): [string, string, Rule] => [
  line.steps[0].board.code,
  movesOf(line),
  line.rule,
];

/**
 * Follows a game in another app. Its steps are the boards that the player had there. What shows is
 * the last of them after the slide, with a cell still to be chosen for the new tile.
 */
export class Follower {
  /** The lines that corrections have put aside, the latest last. */
  readonly former: Line[] = [];
  line: Line;
  /** A watched window brings the new tiles, so the board shows as it is there. */
  isWatched = false;
  /** The latest advice, kept while the next is awaited, so that its caveat does not blink. */
  lasting: Advice | undefined;
  download: Download | undefined;
  error: unknown;
  private readonly sandbox: Sandbox<FollowedStep>;
  private tapped = 0;
  private isBeforeSlide = false;
  private isEnded = false;

  constructor(
    private readonly needs: FollowerNeeds,
    private readonly seat: Seat,
    board: Board,
    { rule, moves = "", next }: Omit<Place, "code">,
  ) {
    const { records } = needs;
    // The sandbox must not animate or announce a move: its slide has shown already.
    const quiet: Seat = { ...seat, redraw: () => seat.redraw(), announce: () => {} };
    this.sandbox = new Sandbox<FollowedStep>(
      quiet,
      {
        answer: (direction, from) =>
          records.follow_step(from.board.code, direction, this.tapped, false),
        changed: () => this.changed(),
        failed: (error) => this.fail(error),
      },
      { board },
    );
    this.sandbox.steps = this.sandbox.steps.concat(records.follow_steps(board.code, moves));
    this.line = { steps: this.sandbox.steps, rule };
    if (next && records.follow_slide(this.last.board.code, next)) this.last.chosen = next;
  }

  get last(): FollowedStep {
    return this.sandbox.last;
  }

  get made(): number {
    return this.sandbox.made;
  }

  /** A watched window may not have shown one yet. */
  get hasBoard(): boolean {
    return this.last.board.cells.some(Boolean);
  }

  get place(): Place {
    const [code, moves, rule] = partsOf(this.line);
    return { code, moves, rule, next: this.isOtherMove ? this.last.chosen : undefined };
  }

  get direction(): Direction | undefined {
    return this.last.chosen ?? this.last.advice?.move;
  }

  get isOtherMove(): boolean {
    const { chosen, advice } = this.last;
    return chosen !== undefined && chosen !== advice?.move;
  }

  /** The board that waits for its new tile. */
  get slide(): { board: Board; turn: Turn } | null {
    const { direction, last } = this;
    if (!direction || this.isWatched || this.isBeforeSlide) return null;
    return this.needs.records.follow_slide(last.board.code, direction);
  }

  /** Why the advice is good, or why the player's own move is a mistake. */
  get reason(): Reason | null | undefined {
    const { advice, chosen } = this.last;
    if (!this.isOtherMove) return advice?.hint;
    return advice?.moves.find(({ direction }) => direction === chosen)?.reason;
  }

  /** The last new tile. */
  get newTile(): { cell: number; value: number } | undefined {
    const { turn, board } = this.last;
    const cell = turn?.spawn ?? null;
    return cell === null ? undefined : { cell, value: board.cells[cell] };
  }

  get canUndo(): boolean {
    return this.isOtherMove || this.made > 0 || this.former.length > 0;
  }

  /** The player made this move, whatever the advice was. */
  choose(direction: Direction): void {
    if (!this.needs.records.follow_slide(this.last.board.code, direction)) {
      this.seat.nudge(direction);
      return;
    }
    this.last.chosen = direction;
    this.needs.changed();
    this.show();
  }

  /** Puts a 2 in a free cell. Returns false if the cell takes none. */
  tap(cell: number): boolean {
    const { slide } = this;
    if (slide?.board.cells[cell] !== 0) return false;
    this.tapped = cell;
    void this.sandbox.move(slide.turn.direction);
    return true;
  }

  /** Turns the last new tile from a 2 into a 4, or back. */
  amend(): void {
    const { before, last } = this.sandbox;
    const { newTile } = this;
    if (!before || !last.turn || !newTile) return;
    const { cell, value } = newTile;
    const { code } = before.board;
    const step = this.needs.records.follow_step(code, last.turn.direction, cell, value === 2);
    if (step) this.sandbox.amend(step);
  }

  /** Takes back the player's own move, or else the last new tile, or else the last correction. */
  undo(): void {
    const { before, last } = this.sandbox;
    if (this.isOtherMove && last.advice) {
      this.sandbox.amend({ ...last, chosen: undefined });
    } else if (before) {
      before.chosen = last.turn?.direction;
      void this.sandbox.undo();
    } else {
      this.open(this.former.pop() ?? this.line);
    }
  }

  /** Starts a new line from a board, unless that is the one which is being followed. */
  correct(board: Board, rule: Rule): void {
    const isSame = board.code === this.last.board.code;
    if (isSame && rule === this.line.rule) return;
    if (isSame) {
      this.line.rule = rule;
      this.askAgain();
      return;
    }
    // What a watched window showed for a moment is nothing to go back to.
    if (this.isWatched ? this.made > 0 : this.hasBoard) this.former.push(this.line);
    this.open({ steps: [{ board }], rule });
  }

  /**
   * Takes a board that was read from a picture. Where the rules lead there, from this line or from
   * one that a misreading has just put aside, the line goes on. Returns whether they do.
   */
  catchUp(board: Board, unsure: number[], change = this.changeTo(board, unsure)): boolean {
    // An old screenshot, chosen by mistake, is a correction, so that Undo brings the moves back.
    const leadsOn = ({ kind, undone }: Change): boolean =>
      kind === "none" || (kind === "moves" && (this.isWatched || undone <= 1));
    const former = this.former.at(-1);
    if (!leadsOn(change) && former && this.made === 0) {
      const fromFormer = this.changeTo(board, unsure, former);
      if (leadsOn(fromFormer)) {
        this.open(this.former.pop() as Line);
        return this.catchUp(board, unsure, fromFormer);
      }
    }
    if (!leadsOn(change)) this.correct(board, this.line.rule);
    else if (change.kind === "moves") this.advance(change);
    return leadsOn(change);
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.sandbox.amend({ ...this.last, chosen: undefined });
  }

  /** The player wants the network that the coach has been doing without. */
  fetchNetwork(): void {
    this.needs.coach.agree(this.lasting?.lack);
    this.askAgain();
  }

  async think(): Promise<void> {
    const step = this.last;
    if (step.advice !== undefined || !this.hasBoard) return;
    const { rows, columns, code } = step.board;
    const isWanted = (): boolean =>
      step === this.last && step.advice === undefined && !this.isEnded;
    const progress = (download: Download): void => {
      this.download = download;
      this.seat.redraw();
    };
    this.error = undefined;
    try {
      const subject = { size: `${rows}x${columns}`, code, rule: this.line.rule };
      const advice = await this.needs.coach.ask(adviceJob(subject, { isWanted, progress }));
      if (advice === undefined) return;
      [step.advice, this.lasting, this.download] = [advice, advice ?? undefined, undefined];
      // A move that was named before the advice came is on the screen already.
      this.show(!step.chosen);
    } catch (error) {
      this.fail(error);
    }
  }

  end(): void {
    this.isEnded = true;
  }

  private changeTo(board: Board, unsure: number[], line = this.line): Change {
    return this.needs.records.follow_change(...partsOf(line), board.code, unsure);
  }

  private advance({ undone, moves }: Change): void {
    const { steps } = this.sandbox;
    steps.length -= undone;
    this.last.chosen = undefined;
    const added = this.needs.records.follow_steps(this.last.board.code, moves);
    steps.push(...added);
    if (this.isWatched && undone === 0 && added.length === 1) this.seat.redraw(added[0].turn);
    this.sandbox.amend(this.last);
  }

  private open(line: Line): void {
    this.line = line;
    this.sandbox.steps = line.steps;
    this.sandbox.amend(this.last);
  }

  private askAgain(): void {
    for (const step of this.line.steps) step.advice = undefined;
    this.sandbox.amend({ ...this.last });
  }

  private changed(): void {
    this.needs.changed();
    if (this.last.advice === undefined) void this.think();
    else this.needs.advised();
  }

  /** Tiles move from the board that shows, so the one before the slide is drawn first. */
  private show(slides = true): void {
    const turn = slides ? this.slide?.turn : undefined;
    if (turn) {
      this.isBeforeSlide = true;
      this.seat.redraw();
      this.isBeforeSlide = false;
    }
    this.seat.redraw(turn);
    this.needs.advised();
  }

  private fail(error: unknown): void {
    [this.error, this.download] = [error, undefined];
    this.seat.redraw();
  }
}
