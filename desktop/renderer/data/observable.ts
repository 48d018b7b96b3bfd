import { Emitter } from '@presshaus/shared/kernel/emitter';
import { useSyncExternalStore } from 'react';

/** A value outside React that screens can follow. */
export class Observable<Value> {
  private readonly changed = new Emitter();
  readonly subscribe = this.changed.subscribe;

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly set = (value: Value): void => {
    this.value = value;
    this.changed.emit();
  };
}

export function useObserved<Value>({ subscribe, get }: Pick<Observable<Value>, 'subscribe' | 'get'>): Value {
  return useSyncExternalStore(subscribe, get);
}
