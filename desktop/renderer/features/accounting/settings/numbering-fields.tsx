import { Fieldset, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { accountingSettings, type Numbering } from '@presshaus/shared/features/accounting/accounting-settings';
import type { Book } from '@presshaus/shared/features/accounting/document-types';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { freePlace, MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import type { Config } from '@presshaus/shared/features/settings/config';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { textOf } from '@presshaus/shared/kernel/errors';
import type { ReactNode } from 'react';
import { useReplica, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { Hint, Notice } from '../../../kit/page';
import { bookLabels, labels } from './labels';

export function NumberingFields({ editor, book }: { editor: Editor<Config>; book: Book }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const path = `accounting.numbers.${book}` as const;
  const start = editor.field(`${path}.start`);
  const setStart = (number: number | null): void =>
    start.onChange(number === null ? null : { year: Number(dayOf(replica.clock()).slice(0, 4)), number });
  const valid = accountingSettings.shape.numbers.unwrap().shape[book].safeParse(editor.value.accounting.numbers[book]);

  return (
    <Fieldset legend={t(bookLabels[book])}>
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, xs: 3 }}>
          <TextField {...editor.field(`${path}.prefix`)} label={labels.prefix} />
          <NumberField {...editor.field(`${path}.digits`)} label={labels.digits} />
          <NumberField<number | null>
            label={labels.start}
            value={start.value?.number ?? null}
            onChange={setStart}
            problem={editor.problemAt(`${path}.start.number`)}
            whenEmpty={null}
            grouped={false}
          />
        </SimpleGrid>
        <Group justify="space-between" gap="sm">
          <SwitchField {...editor.field(`${path}.yearly`)} label={labels.yearly} />
          {valid.success && <NextNumber book={book} numbering={valid.data} />}
        </Group>
      </Stack>
    </Fieldset>
  );
}

/** It follows from all issued documents, so it waits until they are here. */
function NextNumber({ book, numbering }: { book: Book; numbering: Numbering }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  useRows(issuedDocument);
  if (!useReplica((current) => current.isComplete(issuedDocument))) return null;

  let place;
  try {
    place = freePlace(replica.model, book, numbering, MAIN_SERIES, dayOf(replica.clock()));
  } catch (error) {
    return <Notice tone="problem">{t(textOf(error))}</Notice>;
  }
  const { start } = numbering;
  const isIgnored = start !== null && place.serial !== start.number;
  return (
    <>
      <Text size="sm">
        {t(labels.nextNumber)} <strong className="figures">{place.number}</strong>
      </Text>
      {isIgnored && <Hint>{t(labels.startUnused)}</Hint>}
    </>
  );
}
