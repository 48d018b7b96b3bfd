import type { MouseEvent } from 'react';

/** For a button whose place another takes once it is clicked, so that a double click does not press that one too. */
export const singleClick =
  (run: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) run();
  };
