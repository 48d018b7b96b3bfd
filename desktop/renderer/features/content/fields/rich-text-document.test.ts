import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, richTextOf } from './rich-text-document';

const span = fc.record(
  {
    text: fc.oneof(fc.string({ minLength: 1 }), fc.constant('\n')),
    bold: fc.constant(true),
    italic: fc.constant(true),
    link: fc.constantFrom('/Kontakt', 'https://example.com/'),
  },
  { requiredKeys: ['text'] },
);
const paragraph = fc.record({
  kind: fc.constantFrom('text', 'heading', 'subheading', 'quote', 'bullet', 'number'),
  spans: fc.array(span, { minLength: 1, maxLength: 4 }),
});

test('any text comes back from the editor as it went in', () => {
  const holds = fc.property(fc.array(paragraph), (text) => void expect(richTextOf(documentOf(text))).toEqual(text));
  fc.assert(holds, { seed: 1 });
});

test('a pasted link that would run something keeps its words only, and nested lists keep theirs', () => {
  const words = (text, marks = []) => ({ type: 'paragraph', content: [{ type: 'text', text, marks }] });
  const list = (type, ...content) => ({ type, content: [{ type: 'listItem', content }] });
  const script = [{ type: 'link', attrs: { href: 'javascript:alert(1)' } }];
  const content = [
    list('bulletList', words('outer', script), list('orderedList', words('inner'))),
    { type: 'paragraph' },
  ];
  expect(richTextOf({ type: 'doc', content })).toEqual([
    { kind: 'bullet', spans: [{ text: 'outer' }] },
    { kind: 'number', spans: [{ text: 'inner' }] },
  ]);
});
