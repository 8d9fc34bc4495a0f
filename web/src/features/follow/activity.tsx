import { type Board, isDirection, type Rule } from "../../core/types";
import { paragraph } from "../../i18n/format";
import { causeOf, t } from "../../i18n/translate";
import type { Reading } from "../../picture/reader";
import type { Activity, Input } from "../../shell/activity";
import type { RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { ShowWhy } from "../../shell/show-why";
import { Queue } from "../../store/queue";
import type { Scene } from "../../ui/scene";
import { type Place, pathOf } from "./address";
import { Follower, type Line } from "./follower";
import { keep, lastKept, rememberLast } from "./keep";
import { followKeys } from "./keys";
import type { Cutting } from "./picture";
import type { Screen } from "./screen";
import { FollowView } from "./view";
import { Watch } from "./watch";
import { spoken, tabTitle } from "./words";

export type FollowNeeds = Needs<"records" | "coach" | "library" | "notices" | "router" | "failed">;

/** What the way in hands to the screen that follows. */
export type Arrival = { rule: Rule } & (
  | { screen: Screen }
  | { board: Board; picture?: Pick<Reading, "unsure"> & { cutting: Cutting } }
);

const USUAL_TITLE = document.title;

/** The screen that follows a game, by taps or by watching its window. */
export class Following {
  readonly follower: Follower;
  private readonly why: ShowWhy;
  /** A double tap must not store the game twice at once. */
  private readonly keeping = new Queue();
  private watch: Watch | undefined;
  private picture: { code: string; cutting: Cutting } | undefined;
  private lastTapped = -1;

  constructor(
    private readonly needs: FollowNeeds,
    private readonly seat: RoutedSeat,
    board: Board,
    place: Place,
  ) {
    const advised = (): void => {
      seat.announce(spoken(this.follower));
      this.showTitle();
    };
    const changed = (): void => this.keepPlace();
    this.follower = new Follower({ ...needs, changed, advised }, seat, board, place);
    this.follower.line.kept = lastKept(place);
    this.why = new ShowWhy(seat, () => this.follower.reason);
  }

  /** The screenshot of the board that is being followed, until the next move. */
  get cutting(): Cutting | undefined {
    return this.picture?.code === this.follower.last.board.code ? this.picture.cutting : undefined;
  }

  take(arrival: Arrival): void {
    const { follower } = this;
    if ("screen" in arrival) {
      follower.correct(follower.last.board, arrival.rule);
      this.startWatching(arrival.screen);
      return;
    }
    const { board, picture, rule } = arrival;
    if (picture) follower.catchUp(board, picture.unsure);
    follower.correct(picture ? follower.last.board : board, rule);
    this.picture = picture && { code: board.code, cutting: picture.cutting };
    if (this.watch) this.watch.doubt = undefined;
    this.keepPlace();
    this.seat.redraw();
  }

  activity(shareScreen: (() => void) | false, ended: () => void): Activity {
    const { follower, why, needs } = this;
    const correct = (): void => {
      const { last, line, slide } = follower;
      const place = { code: last.board.code, rule: line.rule, next: slide?.turn.direction };
      needs.router.go(pathOf("correct", place));
    };
    return why.around({
      scene: () => this.scene(),
      input: (input) => this.input(input),
      key: followKeys(follower, this.seat, (cell) => this.tap(cell)),
      tap: (cell, isRepeat) => this.tap(cell, isRepeat),
      strip: () => (
        <FollowView
          {...{ follower, why, correct }}
          watch={this.watch}
          cutting={this.cutting}
          keep={(line) => void this.keep(line)}
          review={() => void this.review()}
          startWatching={shareScreen}
        />
      ),
      // Back restores an old address if a watch has followed moves since. Another screen may also
      // have cancelled the search for advice.
      resume: () => {
        this.keepPlace();
        void follower.think();
      },
      end: () => {
        follower.end();
        this.watch?.stop();
        ended();
      },
    });
  }

  private scene(): Scene {
    const { slide, last, made, line, direction, isOtherMove } = this.follower;
    const board = slide?.board ?? last.board;
    const caption = [
      this.watch && t("Watching"),
      t("{moves} moves", made),
      line.rule === "even" && t("Even"),
    ];
    return {
      board,
      title: t("Another app"),
      caption: caption.filter(Boolean).join(" · "),
      leave: t("Back"),
      marks: {
        arrows: { [isOtherMove ? "played" : "hint"]: direction },
        outlined: this.watch?.doubt,
        offered: slide?.board.cells.flatMap((value, cell) => (value ? [] : [cell])),
      },
    };
  }

  private input({ command, isRepeat }: Input): void {
    const { follower } = this;
    if (command === "hint") this.seat.announce(spoken(follower));
    else if (this.watch) return;
    else if (command === "undo") follower.undo();
    else if (isDirection(command) && !isRepeat) follower.choose(command);
  }

  /** The second tap of a double tap would put a tile on a board that nobody has seen. */
  private tap(cell: number, isRepeat = false): void {
    if (this.watch || (isRepeat && cell === this.lastTapped)) return;
    this.lastTapped = cell;
    if (this.follower.slide && !this.follower.tap(cell)) {
      const text = paragraph(
        t("That cell is not free."),
        t("If your board differs, press Correct."),
      );
      this.needs.notices.show({ topic: "follow", text });
    } else {
      this.needs.notices.clear("follow");
    }
  }

  private startWatching(screen: Screen): void {
    const { follower, needs, seat } = this;
    const changed = (): void => {
      seat.redraw();
      this.showTitle();
    };
    const ended = (error: unknown): void => {
      if (this.watch !== watch) return;
      this.watch = undefined;
      follower.setWatched(false);
      this.showTitle();
      if (!follower.hasBoard) seat.leave();
      if (!error) return;
      const text = t("The window cannot be watched: {cause}.", causeOf(error));
      needs.notices.show({ topic: "follow", text, lasting: true });
    };
    const [earlier, watch] = [
      this.watch,
      new Watch({ ...needs, changed, ended }, follower, screen),
    ];
    this.watch = watch;
    earlier?.stop();
    follower.setWatched(true);
    void watch.run();
  }

  private showTitle(): void {
    document.title = this.watch ? tabTitle(this.follower, this.watch) : USUAL_TITLE;
  }

  private keepPlace(): void {
    if (!this.follower.hasBoard || !this.seat.isWanted) return;
    this.seat.setPath(pathOf("follow", this.follower.place));
    rememberLast(this.follower);
  }

  private async keep(line: Line): Promise<string | undefined> {
    const id = await this.keeping
      .ask(() => keep(this.needs, line))
      .catch((error) => void this.needs.failed(error));
    if (id) this.keepPlace();
    this.seat.redraw();
    if (id) this.seat.announce(t("Kept in My games"));
    return id;
  }

  private async review(): Promise<void> {
    const { router } = this.needs;
    const asked = router.here.key;
    const id = await this.keep(this.follower.line);
    if (id && router.here.key === asked) router.go(`review/${encodeURIComponent(id)}`);
  }
}
