import { SimpleGrid, Stack } from '@mantine/core';
import type { ShippingGroup } from '@presshaus/shared/features/settings/config';
import { whyGroupStays } from '@presshaus/shared/features/settings/groups-in-use';
import { countryName, HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useLanguage, useText } from '../../../data/language';
import { choicesOf, SelectField, TextField } from '../../../kit/fields/basic-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import type { RowProps } from '../../../kit/fields/rows-field';
import { Hint, Notice, Section } from '../../../kit/page';
import { withCountry } from './by-country';
import { ConfigScreen } from './config-screen';
import { GroupCards } from './group-cards';
import { labels, tabLabels } from './labels';
import { OptionalMoneyField } from './optional-money-field';
import { PlainRows } from './plain-rows';
import { useCatalog } from '../../catalog/use-catalog';

type Tier = ShippingGroup['tiers'][number];
type ZipRange = Tier['countries'][string]['zips'][number];

/** How much larger a new tier starts out than the last. */
const STEP = { count: 6, weight: 10_000 };

export function ShippingGroups(): ReactNode {
  const [t, language, catalog] = [useText(), useLanguage(), useCatalog()];
  const [query, setQuery] = useSearchParams();
  return (
    <ConfigScreen title={tabLabels.shipping}>
      {(editor) => {
        const { shop } = editor.value;
        const codes = shop.shipping.countries.map(({ code }) => code);
        const country =
          [query.get('country'), HOME_COUNTRY, ...codes].find((code) => code && codes.includes(code)) ?? HOME_COUNTRY;
        return (
          <>
            {codes.length === 0 && <Notice tone="warning">{t(labels.countryOff)}</Notice>}
            <Section>
              <Hint>{t(labels.shippingHint)}</Hint>
              <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                <SelectField
                  {...editor.field('shop.shipping.default_shipping_group')}
                  choices={shop.shipping.groups.map(({ uuid, title }) => [uuid, title])}
                />
                <SelectField
                  label={labels.costsFor}
                  value={country}
                  choices={codes.map((code) => [code, countryName(code, language)])}
                  onChange={(code) => setQuery({ country: code }, { replace: true })}
                />
              </SimpleGrid>
            </Section>
            <GroupCards<ShippingGroup>
              editor={editor}
              path="shop.shipping.groups"
              defaultAt="shop.shipping.default_shipping_group"
              blank={{ type: 'count', provider: '', free_from: {}, tiers: [{ max: STEP.count, countries: {} }] }}
              whyItStays={(group) => whyGroupStays(catalog, shop, 'shipping', group)}
            >
              {(row) => <GroupFields key={country} {...row} country={country} />}
            </GroupCards>
          </>
        );
      }}
    </ConfigScreen>
  );
}

function GroupFields({
  entry,
  field,
  set,
  problemAt,
  isNew,
  country,
}: RowProps<ShippingGroup> & { country: string }): ReactNode {
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        <TextField {...field('title', labels.title)} autoFocus={isNew} />
        <TextField {...field('provider', labels.provider)} />
        <SelectField {...field('type', labels.measure)} choices={choicesOf(labels.measures)} />
        <OptionalMoneyField
          label={labels.freeFrom}
          placeholder={labels.never}
          value={entry.free_from[country]}
          problem={problemAt(`free_from.${country}`)}
          onChange={(from) => set({ free_from: withCountry(entry.free_from, country, from) })}
        />
      </SimpleGrid>
      <PlainRows<Tier>
        {...field('tiers', labels.tier)}
        problemAt={(path) => problemAt(`tiers.${path}`)}
        addLabel={labels.addTier}
        blank={{
          max: (entry.tiers.at(-1)?.max ?? 0) + STEP[entry.type],
          countries: entry.tiers.at(-1)?.countries ?? {},
        }}
      >
        {(tier) => <TierFields tier={tier} type={entry.type} country={country} />}
      </PlainRows>
    </>
  );
}

interface TierFieldsProps extends Pick<ShippingGroup, 'type'> {
  tier: RowProps<Tier & { uuid: string }>;
  country: string;
}

function TierFields({ tier: { entry, field, set, problemAt, isNew }, type, country }: TierFieldsProps): ReactNode {
  const here = entry.countries[country];
  const setHere = (next: typeof here): void => set({ countries: withCountry(entry.countries, country, next) });
  return (
    <Stack gap={4}>
      <SimpleGrid cols={2} spacing="xs">
        <NumberField {...field('max', labels.upTo[type])} autoFocus={isNew} />
        <OptionalMoneyField
          label={labels.costs}
          placeholder={labels.notShipped}
          value={here?.costs}
          problem={problemAt(`countries.${country}.costs`)}
          onChange={(costs) => setHere(costs === undefined ? undefined : { zips: [], ...here, costs })}
        />
      </SimpleGrid>
      {here && (
        <Stack gap={4} pl="md">
          <PlainRows<ZipRange>
            label={labels.zipRange}
            value={here.zips}
            onChange={(zips) => setHere({ ...here, zips })}
            problem={problemAt(`countries.${country}.zips`)}
            problemAt={(path) => problemAt(`countries.${country}.zips.${path}`)}
            addLabel={labels.addZipRange}
            blank={{ start: '', end: '', costs: here.costs }}
          >
            {(range) => (
              <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
                <TextField {...range.field('start', labels.zipStart)} autoFocus={range.isNew} />
                <TextField {...range.field('end', labels.zipEnd)} />
                <MoneyField {...range.field('costs', labels.costs)} />
                <OptionalMoneyField {...range.field('free_from', labels.freeFrom)} placeholder={labels.asCountry} />
              </SimpleGrid>
            )}
          </PlainRows>
        </Stack>
      )}
    </Stack>
  );
}
