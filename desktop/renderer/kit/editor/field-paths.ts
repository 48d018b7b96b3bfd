import { isObject } from '@presshaus/shared/kernel/json';

type Nested<Value> = NonNullable<Value> extends readonly unknown[] ? never : Extract<Value, object>;

/** `'title'` or `'address.zip'`. Lists are edited as one field. */
export type FieldPath<Data> = {
  [Key in keyof Data & string]:
    Key | ([Nested<Data[Key]>] extends [never] ? never : `${Key}.${FieldPath<Nested<Data[Key]>>}`);
}[keyof Data & string];

export type FieldValue<Data, Path extends string> = Path extends `${infer Key}.${infer Rest}`
  ? FieldValue<NonNullable<Data[Key & keyof Data]>, Rest>
  : Data[Path & keyof Data];

export function readField(value: unknown, path: string): unknown {
  return path.split('.').reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
}

export function writeField<Data>(value: Data, path: string, next: unknown): Data {
  const [key = '', ...rest] = path.split('.');
  return { ...value, [key]: rest.length > 0 ? writeField(readField(value, key), rest.join('.'), next) : next };
}
