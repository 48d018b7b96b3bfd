import { SegmentedControl } from '@mantine/core';
import type { Translated } from '@presshaus/shared/features/content/translated';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { text, type Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import type { FieldPath, FieldValue } from '../../../kit/editor/field-paths';
import type { Editor } from '../../../kit/editor/use-editor';
import { LongTextField, TextField } from '../../../kit/fields/basic-fields';
import type { FieldLook, FieldProps } from '../../../kit/fields/field-props';
import { labels } from '../labels';
import { chosenContentLanguage, useContentLanguage, useSiteSettings } from '../use-site';

export function problemUnder(problems: readonly Problem[], path: string): Text | undefined {
  return problems.find(({ field }) => `${field}.`.startsWith(`${path}.`))?.text;
}

/** Like `editor.field`, for a value with parts, such as its two languages: it shows a problem in any of them. */
export function wholeField<Data extends object, Path extends FieldPath<Data>>(
  editor: Editor<Data>,
  path: Path,
): FieldProps<FieldValue<Data, Path>> {
  return { ...editor.field(path), problem: problemUnder(editor.problems, path) };
}

export function LanguageSwitch(): ReactNode {
  const t = useText();
  const language = useContentLanguage();
  if (!useSiteSettings().english) return null;
  return (
    <SegmentedControl
      size="xs"
      aria-label={t(labels.contentLanguage)}
      value={language}
      data={[
        { value: 'de', label: 'Deutsch' },
        { value: 'en', label: 'English' },
      ]}
      onChange={chosenContentLanguage.set}
    />
  );
}

/** The part of a field that is in the language being written. */
export function useInLanguage<Value>(field: FieldProps<Translated<Value>>): FieldProps<Value> {
  const language = useContentLanguage();
  return {
    label: language === 'de' ? field.label : labels.inEnglish(field.label),
    value: field.value[language],
    onChange: (next) => field.onChange({ ...field.value, [language]: next }),
    problem: field.problem,
  };
}

/** With `rows` it takes several lines. An empty English field shows the German text, as the site does. */
export function TranslatedField({ rows, ...field }: FieldProps<Translated> & FieldLook & { rows?: number }): ReactNode {
  const english = { required: false, placeholder: text(field.value.de, field.value.de) };
  const props = { ...field, ...useInLanguage(field), ...(useContentLanguage() === 'en' && english) };
  return rows ? <LongTextField {...props} rows={rows} /> : <TextField {...props} />;
}
