export const formKinds = ['contact', 'job'] as const;
export type FormKind = (typeof formKinds)[number];
