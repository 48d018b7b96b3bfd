import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { useRef, useState } from 'react';
import { useText } from '../../data/language';
import { calendarLabels } from './labels';

export interface Undoable {
  /** What was done, as a sentence. */
  message: string;
  /** Changes to the same thing in quick succession are undone as one. */
  subject: string;
  undo: () => Promise<unknown>;
}

export interface UndoHistory {
  /** The latest change, or its undoing. */
  message: string;
  canUndo: boolean;
  /** Changes and undoings run one after the other. A change that did nothing answers undefined. */
  run: (change: () => Promise<Undoable | undefined>) => Promise<void>;
  undo: () => Promise<void>;
}

const TOGETHER_MS = 1000;

/** It lasts for as long as the screen is open. */
export function useUndo(): UndoHistory {
  const t = useText();
  const [queue] = useState(() => new KeyedQueue());
  const history = useRef<{ at: number; changes: Undoable[] }[]>([]);
  const [state, setState] = useState({ message: '', canUndo: false });

  const run: UndoHistory['run'] = async (change) => {
    const at = performance.now();
    await queue.run('', async () => {
      const done = await change();
      if (!done) return;
      const last = history.current.at(-1);
      const goesOn = last?.changes[0]?.subject === done.subject && at - last.at < TOGETHER_MS;
      if (goesOn) history.current.pop();
      history.current.push({ at, changes: [done, ...(goesOn ? last.changes : [])] });
      setState({ message: done.message, canUndo: true });
    });
  };

  const undo = (): Promise<void> =>
    queue.run('', async () => {
      const changes = history.current.pop()?.changes ?? [];
      const [latest] = changes;
      if (!latest) return;
      setState({ message: '', canUndo: history.current.length > 0 });
      for (const change of changes) await change.undo();
      setState({ message: t(calendarLabels.undone(latest.message)), canUndo: history.current.length > 0 });
    });

  return { ...state, run, undo };
}
