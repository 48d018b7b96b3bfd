/**
 * What the server has told its clients. A step is known by its mark: a line of text that `marksIn` finds in the records
 * once for each time that the step took effect.
 */
export type Standing = 'unanswered' | 'confirmed' | 'refused';

const ALLOWED_TIMES: Record<Standing, number[]> = { unanswered: [0, 1], confirmed: [1], refused: [0] };

export interface Goods {
  item: string;
  amount: number;
}

export class Promises {
  /** By the note of a cancellation or return, what it puts back on the shelf if it takes effect. */
  readonly restocks = new Map<string, Goods[]>();
  private readonly steps = new Map<string, Standing>();

  note(mark: string, standing: Standing): void {
    this.steps.set(mark, standing);
  }

  broken(marks: readonly string[]): string[] {
    const times = new Map<string, number>();
    for (const mark of marks) times.set(mark, (times.get(mark) ?? 0) + 1);
    return [...this.steps].flatMap(([mark, standing]) => {
      const count = times.get(mark) ?? 0;
      return ALLOWED_TIMES[standing].includes(count) ? [] : `"${mark}" was ${standing}, and is stored ${count} times`;
    });
  }
}
