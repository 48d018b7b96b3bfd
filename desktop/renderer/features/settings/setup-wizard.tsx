import { Button, Group, Radio, Stack, Stepper } from '@mantine/core';
import { MAIL_SETTINGS_ID, mailSettings, type MailSettings } from '@presshaus/shared/features/messages/mail-settings';
import {
  DEFAULT_ORDER_SETTINGS,
  ORDER_SETTINGS_ID,
  orderSettings,
  orderSettingsLabels,
} from '@presshaus/shared/features/sales/orders/order-settings';
import { config, CONFIG_ID, DEFAULT_CONFIG, taxRegime, type Config } from '@presshaus/shared/features/settings/config';
import { withStarterGroups } from '@presshaus/shared/features/settings/starter-groups';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorForm } from '../../kit/editor/editor-page';
import { useEditor } from '../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField } from '../../kit/fields/basic-fields';
import { kitLabels } from '../../kit/labels';
import { attempt } from '../../kit/notify';
import { Hint, NotFoundPage, Page, Section } from '../../kit/page';
import { regimeHints, regimeLabels } from '../accounting/settings/labels';
import { MailboxFields, TestMail } from '../messages/mailbox-fields';
import { BankFields, SellerFields } from './business-fields';
import { labels as settingsLabels, wizardLabels as labels } from './labels';

const STEPS = ['business', 'tax', 'bank', 'mail'] as const;
const NEEDED = ['title', 'address', 'zip', 'city', 'email'] as const;

function missingDetails({ shop }: Config): Problem[] {
  return NEEDED.filter((key) => shop.info[key].trim() === '').map((key) => ({
    field: `shop.info.${key}`,
    text: problemLabels.required,
  }));
}

export function SetupWizard(): ReactNode {
  const [settings, mailboxes] = [useRow(config, CONFIG_ID), useRow(mailSettings, MAIL_SETTINGS_ID)];
  const orders = useRow(orderSettings, ORDER_SETTINGS_ID);
  return settings && orders && mailboxes ? <Steps mailboxes={mailboxes.data} /> : <NotFoundPage />;
}

/** Each step edits the ordinary settings, so leaving half way loses nothing. */
function Steps({ mailboxes }: { mailboxes: MailSettings }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const step = STEPS.find((each) => each === query.get('step')) ?? 'business';
  const index = STEPS.indexOf(step);
  const [hasTried, setTried] = useState(false);
  const editor = useEditor(config, {
    id: CONFIG_ID,
    blank: () => DEFAULT_CONFIG,
    problems: (value) => (hasTried ? missingDetails(value) : []),
  });
  const mailEditor = useEditor(mailSettings, { id: MAIL_SETTINGS_ID, blank: () => mailboxes });
  const orderEditor = useEditor(orderSettings, { id: ORDER_SETTINGS_ID, blank: () => DEFAULT_ORDER_SETTINGS });
  const { field, value } = editor;

  const goOn = async (): Promise<void> => {
    setTried(true);
    if (missingDetails(value).length > 0) return setQuery({ step: 'business' });
    editor.change((data) => ({ ...data, shop: withStarterGroups(data.shop) }));
    for (const each of [editor, orderEditor, mailEditor]) if (!(await each.flush())) return;
    const next = STEPS[index + 1];
    if (next) setQuery({ step: next });
    else await navigate('/');
  };

  return (
    <Page title={t(labels.title)} width="narrow">
      <Stepper
        active={index}
        size="xs"
        allowNextStepsSelect={false}
        onStepClick={(chosen) => setQuery({ step: STEPS[chosen] ?? step })}
      >
        {STEPS.map((each) => (
          <Stepper.Step key={each} label={t(labels.steps[each])} />
        ))}
      </Stepper>
      <Section title={t(labels.steps[step])}>
        <Hint>{t(labels.hints[step])}</Hint>
        <EditorForm editor={editor}>
          {step === 'business' && <SellerFields field={field} />}
          {step === 'tax' && (
            <Radio.Group
              aria-label={t(labels.steps.tax)}
              value={value.shop.vat.regime}
              onChange={(next) => field('shop.vat.regime').onChange(taxRegime.parse(next))}
            >
              <Stack>
                {taxRegime.options.map((regime) => (
                  <Radio
                    key={regime}
                    value={regime}
                    label={t(regimeLabels[regime])}
                    description={t(regimeHints[regime])}
                  />
                ))}
              </Stack>
            </Radio.Group>
          )}
          {step === 'tax' && (
            <SelectField
              {...orderEditor.field('invoice_at')}
              label={labels.invoiceAt}
              choices={choicesOf(orderSettingsLabels.steps)}
            />
          )}
          {step === 'bank' && <BankFields field={field} />}
          {step === 'bank' && (
            <SwitchField {...field('shop.paymentsources.advancepayment.enabled')} label={settingsLabels.prepayment} />
          )}
          {step === 'mail' && <MailboxFields editor={mailEditor} />}
        </EditorForm>
      </Section>
      {step === 'mail' && <TestMail />}
      <Group justify="end" gap="xs">
        {index > 0 && (
          <Button variant="default" onClick={() => setQuery({ step: STEPS[index - 1] ?? step })}>
            {t(kitLabels.back)}
          </Button>
        )}
        <Button onClick={() => attempt(goOn)}>{t(step === 'mail' ? labels.finish : labels.next)}</Button>
      </Group>
    </Page>
  );
}
