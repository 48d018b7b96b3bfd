import { Stack, Text } from '@mantine/core';
import type { Step } from '@presshaus/shared/offline/conflict';
import { countryCodes, countryName } from '@presshaus/shared/kernel/countries';
import { formatDay, formatInstant } from '@presshaus/shared/kernel/dates';
import { fieldLabel, type AnyEntity } from '@presshaus/shared/kernel/entity';
import { isUuid } from '@presshaus/shared/kernel/ids';
import { isObject } from '@presshaus/shared/kernel/json';
import { formatMoney } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { valueAt } from '@presshaus/sync/protocol/paths';
import type { Replica } from '@presshaus/sync/replica/replica';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useLanguage, useText, type Translate } from '../../data/language';
import { kitLabels } from '../labels';

interface ValueViewProps {
  entity: AnyEntity;
  path: readonly Step[];
  value: unknown;
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** Any value of a record in words: money as money, references by name, objects by their labelled fields. */
export function ValueView({ entity, path, value }: ValueViewProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();

  if (isBlank(value)) {
    return (
      <Text span inherit c="dimmed" fs="italic">
        {t(kitLabels.empty)}
      </Text>
    );
  }
  if (Array.isArray(value)) {
    const entries = value.map((entry: unknown, index) => (
      <ValueView key={index} entity={entity} path={path} value={entry} />
    ));
    return <Stack gap={6}>{entries}</Stack>;
  }
  if (isObject(value)) {
    const shown = Object.keys(value).filter((key) => !isBlank(value[key]) && fieldLabel(entity, [...path, key]));
    return (
      <Stack
        gap={0}
        pl={path.length > 0 ? 'xs' : 0}
        style={path.length > 0 ? { borderLeft: '2px solid var(--line)' } : undefined}
      >
        {shown.map((key) => (
          <LabelledValue key={key} label={pathLabel(t, entity, [...path, key], undefined, path.length)}>
            <ValueView entity={entity} path={[...path, key]} value={value[key]} />
          </LabelledValue>
        ))}
      </Stack>
    );
  }

  const key = String(path.findLast((step) => typeof step === 'string'));
  const named = entity.values?.[String(value)];
  let words: string;
  if (typeof value === 'boolean') words = t(value ? kitLabels.yes : kitLabels.no);
  else if (key === 'country' && countryCodes.some((code) => code === value))
    words = countryName(value as string, language);
  else if (key === 'language' && (value === 'de' || value === 'en'))
    words = new Intl.DisplayNames(language, { type: 'language' }).of(value) ?? value;
  else if (typeof value !== 'number') words = named ? t(named) : inWords(replica, String(value));
  else words = entity.moneyFields?.includes(key) ? formatMoney(value, language) : formatNumber(value, language);
  return <span style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{words}</span>;
}

export function LabelledValue({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text span inherit c="dimmed">
        {label}:{' '}
      </Text>
      {children}
    </div>
  );
}

function inWords(replica: Replica, value: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return formatDay(value);
  if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value) && !Number.isNaN(Date.parse(value))) return formatInstant(value);
  const entity = isUuid(value) ? replica.registry.entity(replica.view.envelope(value)?.type ?? '') : undefined;
  const row = entity && replica.view.row(entity, value);
  return row ? entity.title(row.data) : value;
}

/** `Lines › Riesling › Unit price`. A line is named by its title in `data`. */
export function pathLabel(t: Translate, entity: AnyEntity, path: readonly Step[], data: unknown, skip = 0): string {
  const names = path.map((step, index) => {
    const upToHere = path.slice(0, index + 1);
    if (typeof step !== 'string') return valueAt(data, [...upToHere, 'title']);
    const label = fieldLabel(entity, upToHere);
    return label && t(label);
  });
  return names
    .slice(skip)
    .filter((name) => typeof name === 'string' && name !== '')
    .join(' › ');
}
