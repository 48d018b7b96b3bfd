export class Emitter<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Answers the function that ends the subscription. */
  readonly subscribe = (listener: (event: Event) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
