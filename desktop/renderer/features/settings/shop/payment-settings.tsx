import { ActionIcon, Code, Group, Stack } from '@mantine/core';
import { paymentLabels } from '@presshaus/shared/features/sales/labels';
import type { PaymentMethod } from '@presshaus/shared/features/sales/payment-methods';
import { methodsInOrder } from '@presshaus/shared/features/sales/payments/offered-payments';
import type { Config } from '@presshaus/shared/features/settings/config';
import { IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { writeField } from '../../../kit/editor/field-paths';
import type { Editor } from '../../../kit/editor/use-editor';
import { SwitchField } from '../../../kit/fields/basic-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import { SecretField } from '../../../kit/fields/secret-field';
import { Hint, Notice, Section } from '../../../kit/page';
import { ConfigScreen } from './config-screen';
import { checkoutSettingLabels as labels, labels as shopLabels, methodHints, modeLabels, tabLabels } from './labels';
import { OptionalMoneyField } from './optional-money-field';
import { useStripeStatus } from './use-stripe-status';

export function PaymentSettings(): ReactNode {
  return (
    <ConfigScreen title={tabLabels.payments}>
      {(editor) => (
        <>
          <Methods editor={editor} />
          <StripeAccount editor={editor} />
        </>
      )}
    </ConfigScreen>
  );
}

function Methods({ editor }: { editor: Editor<Config> }): ReactNode {
  const t = useText();
  const methods = methodsInOrder(editor.value.shop);
  const reorder = (next: PaymentMethod[]): void =>
    editor.change((settings) =>
      next.reduce((all, method, order) => writeField(all, `shop.paymentsources.${method}.order`, order), settings),
    );
  const limit = (method: PaymentMethod, name: 'min' | 'max'): ReactNode => {
    const { value, onChange, problem } = editor.field(`shop.paymentsources.${method}.${name}`);
    return (
      <Stack w={120}>
        <OptionalMoneyField
          {...{ label: labels[name], problem, value: value || undefined }}
          onChange={(cents) => onChange(cents ?? 0)}
        />
      </Stack>
    );
  };

  return (
    <Section title={t(labels.methods)}>
      <Hint>{t(labels.methodsHint)}</Hint>
      {methods.map((method, index) => (
        <Group
          key={method}
          className="field-row"
          role="group"
          aria-label={t(paymentLabels[method])}
          gap="xs"
          align="end"
        >
          <Stack flex="1 1 240px">
            <SwitchField
              {...editor.field(`shop.paymentsources.${method}.enabled`)}
              label={paymentLabels[method]}
              hint={methodHints[method]}
            />
          </Stack>
          {limit(method, 'min')}
          {limit(method, 'max')}
          <ActionIcon
            variant="subtle"
            color="gray"
            mb={4}
            style={index === 0 ? { visibility: 'hidden' } : undefined}
            aria-label={t(shopLabels.moveUp(t(paymentLabels[method])))}
            onClick={() => reorder(methods.toSpliced(index, 1).toSpliced(index - 1, 0, method))}
          >
            <IconArrowUp size={16} />
          </ActionIcon>
        </Group>
      ))}
    </Section>
  );
}

function StripeAccount({ editor }: { editor: Editor<Config> }): ReactNode {
  const [t, status] = [useText(), useStripeStatus()];
  return (
    <Section title="Stripe">
      {status && <Notice tone={status.mode === 'none' ? 'warning' : 'info'}>{t(modeLabels[status.mode])}</Notice>}
      <SecretField name="stripe_secret_key" label={labels.secretKey} hint={labels.secretKeyHint} />
      <SecretField name="stripe_webhook_secret" label={labels.webhookSecret} hint={labels.webhookSecretHint} />
      {status && (
        <Hint>
          {t(labels.webhookAddress)} <Code style={{ overflowWrap: 'anywhere' }}>{status.webhook_url}</Code>
        </Hint>
      )}
      <MoneyField {...editor.field('shop.stripeThreshold')} whenEmpty={0} hint={labels.thresholdHint} />
    </Section>
  );
}
