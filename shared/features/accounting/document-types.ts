export const documentTypes = ['offer', 'order', 'delivery', 'invoice', 'correction', 'template'] as const;
export type DocumentType = (typeof documentTypes)[number];

/** Each book has its own running numbers. Corrections are counted with the invoices, and a template is never issued. */
export const books = ['offer', 'order', 'delivery', 'invoice'] as const;
export type Book = (typeof books)[number];

export function bookOf(type: DocumentType): Book {
  return type === 'correction' || type === 'template' ? 'invoice' : type;
}

/** What an issued document, or a shop order, can become. */
export const conversions = {
  offer: ['order', 'delivery', 'invoice'],
  order: ['delivery', 'invoice'],
  delivery: ['invoice'],
  invoice: ['correction'],
  correction: [],
  template: [],
} as const satisfies Record<DocumentType, readonly DocumentType[]>;

export function canBecome(from: DocumentType, to: DocumentType): boolean {
  return (conversions[from] as readonly DocumentType[]).includes(to);
}
