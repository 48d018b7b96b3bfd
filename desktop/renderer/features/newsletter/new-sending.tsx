import { Button, Group, Stack } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import {
  audience as audienceSchema,
  recipientsOf,
  type Audience,
} from '@presshaus/shared/features/newsletter/audience';
import { newsletterFields, newsletterLabels } from '@presshaus/shared/features/newsletter/labels';
import { sending, sendNewsletter } from '@presshaus/shared/features/newsletter/sending';
import { NEWSLETTER_SETTINGS_ID, newsletterSettings } from '@presshaus/shared/features/newsletter/settings';
import { mailingList } from '@presshaus/shared/features/newsletter/subscriber';
import { newsletterTemplate, type NewsletterTemplate } from '@presshaus/shared/features/newsletter/template';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { addDays, dayOf, instantAt, systemClock, type Instant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { summariesOf } from '@presshaus/sync/replica/local-summaries';
import { useMemo, useState, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useActor, useRow, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Confirm } from '../../kit/dialog';
import { NEW } from '../../kit/editor/editor-route';
import { choicesOf, SelectField, SwitchField } from '../../kit/fields/basic-fields';
import { DayField, InstantField } from '../../kit/fields/date-fields';
import type { FieldProps } from '../../kit/fields/field-props';
import { RecordField, RecordsField } from '../../kit/fields/record-fields';
import { Hint, Notice, Page, Section, SideBySide } from '../../kit/page';
import { useCommand } from '../../kit/use-command';
import { useSiteSettings } from '../content/use-site';
import { boughtLabels, labels } from './labels';
import { MailPreview } from './mail-preview';
import { newsletterPaths as paths } from './paths';
import { useSubscribers } from './use-subscribers';

interface SendButtonProps {
  template: Row<NewsletterTemplate>;
  input: { audience: Audience; start_at: Instant | null };
  count: number;
  disabled: boolean;
}

function SendButton({ template, input, count, disabled }: SendButtonProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { label, allowed, waiting, send } = useCommand(sendNewsletter, template);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button disabled={disabled || waiting || !allowed} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Confirm
          action={label}
          onClose={() => setAsking(false)}
          onConfirm={() => send(input).then(() => navigate(paths.sendings))}
        >
          {t(labels.askToSend(template.data.subject.de, count))}
        </Confirm>
      )}
    </>
  );
}

function useRecipientCount(audience: Audience): number {
  const { view } = useWorkspace().replica;
  const subscribers = useSubscribers();
  return useMemo(() => {
    const rows = subscribers.map(({ row }) => row);
    return [...recipientsOf(summariesOf(view), rows, audience)].length;
  }, [view, subscribers, audience]);
}

export function NewSending(): ReactNode {
  const t = useText();
  const { templateId, listId } = useParams();
  const [chosen, choose] = useState(templateId && templateId !== NEW ? templateId : null);
  const [audience, setAudience] = useState<Audience>({ ...audienceSchema.parse({}), lists: listId ? [listId] : [] });
  const [start, setStart] = useState<Instant | null>(null);
  const template = useRow(newsletterTemplate, chosen);
  const perMinute = useRow(newsletterSettings, NEWSLETTER_SETTINGS_ID)?.data.per_minute ?? 1;
  const wasSent = useRows(sending).some(({ data }) => data.template === chosen && data.state !== 'cancelled');
  const count = useRecipientCount(audience);
  const isPast = start !== null && start < systemClock();
  const isEmpty = template?.data.blocks.length === 0;
  const field = <Key extends keyof Audience>(key: Key, label: Text): FieldProps<Audience[Key]> => ({
    label,
    value: audience[key],
    onChange: (value) => setAudience({ ...audience, [key]: value }),
  });
  const tomorrow = (): Instant => instantAt(addDays(dayOf(systemClock()), 1), '09:00');

  return (
    <Page
      title={t(labels.newSending)}
      back={paths.sendings}
      width={template ? 'full' : 'narrow'}
      actions={
        !template && (
          <Button component={Link} to={paths.template()} variant="default">
            {t(labels.newTemplate)}
          </Button>
        )
      }
    >
      <SideBySide aside={template && <MailPreview template={template.data} />}>
        <Stack>
          {!useSiteSettings().domain.startsWith('https:') && <Notice tone="warning">{t(labels.noDomain)}</Notice>}
          <Section>
            <RecordField
              label={labels.template}
              of={newsletterTemplate}
              required
              value={chosen}
              onChange={choose}
              problem={isEmpty ? newsletterLabels.noContent : undefined}
            />
            {wasSent && <Notice tone="warning">{t(labels.sentBefore)}</Notice>}
          </Section>
          <Section title={t(labels.recipients)}>
            <RecordsField {...field('lists', newsletterFields.lists)} of={mailingList} hint={labels.listsHint} />
            {mayReadAll(useActor(), shopOrder) && (
              <SelectField {...field('bought', labels.bought)} choices={choicesOf(boughtLabels)} />
            )}
            {audience.bought !== 'whatever' && (
              <>
                <RecordsField {...field('products', labels.products)} of={product} hint={labels.productsHint} />
                <DayField {...field('since', labels.since)} />
              </>
            )}
          </Section>
          <Section>
            <SwitchField
              label={labels.later}
              hint={labels.laterHint}
              value={start !== null}
              onChange={(isLater) => setStart(isLater ? tomorrow() : null)}
            />
            {start && (
              <InstantField
                label={labels.start}
                value={start}
                onChange={setStart}
                problem={isPast ? labels.isPast : undefined}
              />
            )}
            <Group justify="space-between">
              <Hint>{t(labels.reach(count, Math.ceil(count / perMinute)))}</Hint>
              {template && (
                <SendButton
                  {...{ template, count }}
                  input={{ audience, start_at: start }}
                  disabled={isPast || isEmpty || (count === 0 && !start)}
                />
              )}
            </Group>
          </Section>
        </Stack>
      </SideBySide>
    </Page>
  );
}
