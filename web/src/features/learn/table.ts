import type { Answer, CoachExports, Direction } from "../../core/types";
import { directionName } from "../../i18n/names";
import { t, translate } from "../../i18n/translate";
import type { Seat } from "../../shell/activity";

export type Look = Answer<CoachExports["lesson_look"]>;
export type Reply = Look["replies"][number];
export type Board = Look["board"];

export interface TableNeeds {
  seat: Seat;
  /** Asks the core for its answer to each move on a board, after `made` moves. */
  look(board: Board, made: number): Promise<Look>;
  /** Hears of each move before it is drawn. */
  played(reply: Reply): void;
  failed(error: unknown): void;
}

function describe({ turn, board, standing, text }: Reply): string {
  const [row, column] = [Math.floor(turn.spawn / board.columns), turn.spawn % board.columns];
  return [
    t("{0}.", directionName(turn.direction)),
    turn.merges.length > 0 && t("Made {0}.", turn.merges.join(", ")),
    t("New {0} at row {1}, column {2}.", board.cells[turn.spawn], row + 1, column + 1),
    standing !== "going" && (standing === "solved" ? t("Well done.") : t("Not quite.")),
    standing !== "going" && translate(text),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The board of a lesson, a puzzle or a drill. It has the core's answers ready before a key comes. */
export class Table {
  private readonly earlier: Look[] = [];
  /** Nothing while the core works out the answers, and once the exercise has ended. */
  private look: Look | undefined;
  private last: Reply | undefined;
  /** Moves that came before the answers did. */
  private waiting: Direction[] = [];
  private isLooking = false;

  constructor(
    private readonly needs: TableNeeds,
    start: Look,
    private readonly madeBefore = 0,
  ) {
    this.look = start;
  }

  get board(): Board {
    return (this.look ?? (this.last as Reply)).board;
  }

  get made(): number {
    return this.madeBefore + this.earlier.length;
  }

  /** The reply that solved or failed the exercise. */
  get ending(): Reply | undefined {
    return this.last?.standing === "going" ? undefined : this.last;
  }

  get hint(): Direction | undefined {
    return this.look?.hint ?? undefined;
  }

  move(direction: Direction): void {
    const { seat, played } = this.needs;
    if (this.ending) return;
    if (!this.look) {
      this.waiting.push(direction);
      if (!this.isLooking) void this.lookAhead(this.last as Reply);
      return;
    }
    const reply = this.look.replies.find(({ turn }) => turn.direction === direction);
    if (!reply) {
      seat.nudge(direction);
      return;
    }
    this.earlier.push(this.look);
    this.look = undefined;
    this.last = reply;
    played(reply);
    seat.redraw(reply.turn);
    seat.announce(describe(reply));
    if (reply.standing === "going") void this.lookAhead(reply);
  }

  /** Returns whether there was a move to take back. The caller redraws. */
  undo(): boolean {
    if (this.earlier.length === 0) return false;
    this.look = this.earlier.pop();
    this.last = undefined;
    this.waiting = [];
    return true;
  }

  private async lookAhead(reply: Reply): Promise<void> {
    this.isLooking = true;
    const look = await this.needs.look(reply.board, this.made).catch(this.needs.failed);
    if (this.last !== reply || this.look) return;
    this.isLooking = false;
    const moves = this.waiting.splice(0);
    if (!look) return;
    this.look = look;
    for (const direction of moves) this.move(direction);
  }
}
