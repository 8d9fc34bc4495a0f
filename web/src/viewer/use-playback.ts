import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { storageNotices } from "../app/storage-notices";
import { BoardView } from "../board/board";
import type { Game } from "../bridge/game";
import { isRefusal } from "../bridge/module";
import type { GameState } from "../bridge/types";

export interface Playback {
  /** For the element that holds the board. */
  holder: RefObject<HTMLDivElement | null>;
  board: RefObject<BoardView | undefined>;
  state: GameState;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
  seek(move: number): void;
  advance(moves: number): void;
}

/** Moves `cursor` through the first `length` moves of its game, and draws it. */
export function usePlayback(app: App, cursor: Game, length: number): Playback {
  const holder = useRef<HTMLDivElement | null>(null);
  const board = useRef<BoardView | undefined>(undefined);
  const [state, setState] = useState(cursor.state);
  const [isPlaying, setPlaying] = useState(false);
  useLayoutEffect(() => {
    board.current = new BoardView(holder.current as HTMLElement);
    board.current.show(cursor.state);
  }, [cursor]);

  const go = (wanted: number): void => {
    const move = Math.min(Math.max(wanted, 0), length);
    if (move === length) setPlaying(false);
    try {
      const turn = move === cursor.state.at + 1 ? cursor.redo() : null;
      if (!turn) cursor.seek(move);
      board.current?.show(cursor.state, turn ? app.pace : 0, turn);
      setState(cursor.state);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      setPlaying(false);
      storageNotices(app).unreadable(error);
    }
  };
  const seek = (move: number): void => {
    setPlaying(false);
    go(move);
  };
  return {
    holder,
    board,
    state,
    isPlaying,
    setPlaying,
    seek,
    advance: (moves) => go(cursor.state.at + moves),
  };
}
