import '@mantine/tiptap/styles.css';
import { RichTextEditor } from '@mantine/tiptap';
import { isSafeLink } from '@presshaus/shared/features/content/link';
import type { RichText } from '@presshaus/shared/features/content/rich-text';
import type { Translated } from '@presshaus/shared/features/content/translated';
import { sameJson } from '@presshaus/shared/kernel/json';
import { IconLink } from '@tabler/icons-react';
import { ListItem } from '@tiptap/extension-list';
import { useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import type { FieldProps } from '../../../kit/fields/field-props';
import { FieldFrame } from '../../files/field-frame';
import { labels, toolLabels } from '../labels';
import { useContentLanguage } from '../use-site';
import { LinkPicker } from './link-field';
import { documentOf, richTextOf } from './rich-text-document';
import { useInLanguage } from './translated-fields';

/** Only what the stored format can hold. */
const extensions = [
  StarterKit.configure({
    ...{ code: false, codeBlock: false, horizontalRule: false, strike: false, underline: false, listItem: false },
    heading: { levels: [2, 3] },
    link: { openOnClick: false, defaultProtocol: 'https', shouldAutoLink: (url) => /^(https?:|www\.)|@/.test(url) },
  }),
  ListItem.extend({ content: 'paragraph' }),
];

/** Each language has an editor of its own, so that undo never crosses from one to the other. */
export function RichTextField(field: FieldProps<Translated<RichText>>): ReactNode {
  const language = useContentLanguage();
  const own = useInLanguage(field);
  return (
    <FieldFrame field={{ ...own, ...(language === 'en' && own.value.length === 0 && { hint: labels.germanStandsIn }) }}>
      <Editor key={language} {...own} />
    </FieldFrame>
  );
}

function Editor({ label, value, onChange }: FieldProps<RichText>): ReactNode {
  const t = useText();
  const language = useContentLanguage();
  const frame = useRef<HTMLDivElement>(null);
  const [isLinking, setLinking] = useState(false);
  const editor = useEditor({
    extensions,
    content: documentOf(value),
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': t(label), lang: language } },
    onUpdate: ({ editor: changed }) => onChange(richTextOf(changed.getJSON())),
  });

  // Someone else's edit has arrived, or an earlier revision was brought back.
  useEffect(() => {
    const shown = richTextOf(editor.getJSON());
    if (!sameJson(shown, value)) editor.commands.setContent(documentOf(value), { emitUpdate: false });
  }, [editor, value]);

  // A disabled fieldset locks every other field, but not editable content.
  useEffect(() => {
    const isEditable = !frame.current?.closest('fieldset:disabled');
    if (editor.isEditable !== isEditable) editor.setEditable(isEditable, false);
  });

  function setLink(href: string): void {
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!isSafeLink(href)) chain.unsetLink().run();
    else if (editor.state.selection.empty && !editor.isActive('link')) {
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run();
    } else chain.setLink({ href }).run();
  }

  return (
    <div ref={frame}>
      <RichTextEditor
        editor={editor}
        variant="subtle"
        labels={Object.fromEntries(Object.entries(toolLabels).map(([key, words]) => [key, t(words)]))}
        styles={{ toolbar: { padding: 4, gap: 0 }, content: { fontSize: 'var(--mantine-font-size-sm)' } }}
      >
        <RichTextEditor.Toolbar>
          <RichTextEditor.Bold />
          <RichTextEditor.Italic />
          <RichTextEditor.H2 />
          <RichTextEditor.H3 />
          <RichTextEditor.BulletList />
          <RichTextEditor.OrderedList />
          <RichTextEditor.Blockquote />
          <RichTextEditor.Control
            aria-label={t(labels.link)}
            active={editor.isActive('link')}
            onClick={() => setLinking(true)}
          >
            <IconLink size={16} />
          </RichTextEditor.Control>
        </RichTextEditor.Toolbar>
        <RichTextEditor.Content />
      </RichTextEditor>
      {isLinking && (
        <LinkPicker
          value={String(editor.getAttributes('link').href ?? '')}
          onPick={setLink}
          onClose={() => setLinking(false)}
        />
      )}
    </div>
  );
}
