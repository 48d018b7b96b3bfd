import type { DragEvent, HTMLAttributes } from 'react';

/** Something outside the calendar that can be dragged into it. */
export interface Incoming {
  id: string;
  title: string;
  minutes: number;
}

let dragged: Incoming | undefined;

/** A browser tells what is being dragged only on the drop, but the calendar draws it on the way. */
export const draggedItem = (): Incoming | undefined => dragged;

export function dragSource(item: Incoming): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    onDragStart({ dataTransfer }: DragEvent) {
      dataTransfer.setData('text/plain', item.title);
      dragged = item;
    },
    onDragEnd: () => (dragged = undefined),
  };
}
