import { dayOf } from '@presshaus/shared/kernel/dates';
import { overlaps, spanOf } from '@presshaus/shared/kernel/spans';
import { useLayoutEffect, useRef, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import type { GridProps } from './calendar-grid';
import { moveForKey } from './moves';

type KeyProps = HTMLAttributes<HTMLDivElement> & { ref: RefObject<HTMLDivElement | null> };

/** For the element around the grid. An event that is moved by key keeps the focus, and takes the calendar along. */
export function useEventKeys({ calendar, events, lanes, onOpen, onMove }: GridProps): KeyProps {
  const ref = useRef<HTMLDivElement>(null);
  const followed = useRef<{ id: string; lane: string | undefined }>(undefined);

  // In another column an event is another element, and on another page it is missing for a moment.
  useLayoutEffect(() => {
    const { id, lane } = followed.current ?? {};
    if (id === undefined || !ref.current) return;
    const pieces = [...ref.current.querySelectorAll<HTMLElement>(`[data-event="${CSS.escape(id)}"]`)];
    const piece = pieces.find(({ dataset }) => dataset.lane === lane) ?? pieces[0];
    const target = piece?.closest<HTMLElement>('[tabindex]') ?? ref.current;
    if (target === document.activeElement) target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    else target.focus();
  }, [events]);

  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Shift') return;
    const { event: inFocus, lane: laneInFocus } =
      (event.target as HTMLElement).closest('.rbc-event')?.querySelector<HTMLElement>('[data-event]')?.dataset ?? {};
    const { id, lane } = followed.current ?? { id: inFocus, lane: laneInFocus };
    followed.current = undefined;
    if (id === undefined) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      return onOpen(id);
    }

    const at = lanes.findIndex((each) => each.id === lane);
    const key = moveForKey(event, {
      isMonth: calendar.view === 'month',
      slotMinutes: calendar.slotMinutes,
      lanes: lane === undefined ? undefined : { own: lane, left: lanes[at - 1]?.id, right: lanes[at + 1]?.id },
    });
    if (!key || events.find((each) => each.id === id)?.movable === false) return;
    event.preventDefault();
    followed.current = { id, lane: key.lane ?? lane };
    onMove(id, (placement) => {
      const next = key.move(placement);
      if (!overlaps(next, spanOf(calendar.period))) calendar.setDay(dayOf(next.start));
      return next;
    });
  };

  const letGo = (): void => (followed.current = undefined);
  return {
    ...{ ref, onKeyDown, tabIndex: -1, onPointerDown: letGo },
    onBlur: ({ relatedTarget, currentTarget, target }) => {
      // An element that is being removed loses the focus too, but is gone by the time this looks.
      if (!currentTarget.contains(relatedTarget)) queueMicrotask(() => target.isConnected && letGo());
    },
  };
}
