import { SimpleGrid } from '@mantine/core';
import { ratesOn } from '@presshaus/shared/features/catalog/vat-rates';
import type { ShopSettings, VatGroup } from '@presshaus/shared/features/settings/config';
import { whyGroupStays } from '@presshaus/shared/features/settings/groups-in-use';
import { countryName, HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import { addDays, dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { CountryField } from '../../../kit/fields/address-fields';
import { SelectField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { RowsField, type RowProps } from '../../../kit/fields/rows-field';
import { Hint, Notice, Section } from '../../../kit/page';
import { withCountry } from './by-country';
import { ConfigScreen } from './config-screen';
import { GroupCards } from './group-cards';
import { labels, tabLabels } from './labels';
import { useCatalog } from '../../catalog/use-catalog';

const STANDARD_RATE = 20;

export function VatGroups(): ReactNode {
  const [t, catalog] = [useText(), useCatalog()];
  return (
    <ConfigScreen title={tabLabels.vat}>
      {(editor) => {
        const { shop } = editor.value;
        return (
          <>
            {shop.vat.regime === 'small_business' && <Notice>{t(labels.smallBusiness)}</Notice>}
            <Section>
              <Hint>{t(labels.vatHint)}</Hint>
              <SelectField
                {...editor.field('shop.vat.default_vat_group')}
                choices={shop.vat.groups.map(({ uuid, title }) => [uuid, title])}
              />
            </Section>
            <GroupCards<VatGroup>
              editor={editor}
              path="shop.vat.groups"
              defaultAt="shop.vat.default_vat_group"
              blank={{ rates: { [HOME_COUNTRY]: STANDARD_RATE }, changes: [] }}
              whyItStays={(group) => whyGroupStays(catalog, shop, 'vat', group)}
            >
              {(row) => <VatGroupFields {...row} shop={shop} />}
            </GroupCards>
          </>
        );
      }}
    </ConfigScreen>
  );
}

function VatGroupFields({
  entry,
  field,
  set,
  problemAt,
  isNew,
  shop,
}: RowProps<VatGroup> & { shop: ShopSettings }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const today = dayOf(systemClock());
  const countries = new Set([
    HOME_COUNTRY,
    ...shop.shipping.countries.map(({ code }) => code),
    ...Object.keys(entry.rates),
  ]);
  const inForce = Object.entries(ratesOn(entry, today)).map(
    ([code, rate]) => `${countryName(code, language)} ${formatNumber(rate, language)}\u00a0%`,
  );
  const nextChange = (): VatGroup['changes'][number] => ({
    ...{ uuid: newId(), country: HOME_COUNTRY, rate: ratesOn(entry, today)[HOME_COUNTRY] ?? STANDARD_RATE },
    from: addDays(`${today.slice(0, 4)}-12-31`, 1),
  });

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <TextField {...field('title', labels.title)} autoFocus={isNew} />
        {[...countries].map((code) => (
          <NumberField<number | null>
            key={code}
            label={labels.rateIn(countryName(code, language))}
            places={2}
            value={entry.rates[code] ?? null}
            problem={problemAt(`rates.${code}`)}
            onChange={(rate) => set({ rates: withCountry(entry.rates, code, rate ?? undefined) })}
            {...(code !== HOME_COUNTRY && { whenEmpty: null, placeholder: labels.homeRate })}
          />
        ))}
      </SimpleGrid>
      <RowsField
        {...field('changes', labels.change)}
        problemAt={(path) => problemAt(`changes.${path}`)}
        addLabel={labels.addChange}
        blank={nextChange}
      >
        {(change) => (
          <SimpleGrid cols={3} spacing="xs">
            <DayField
              {...change.field('from', labels.from)}
              onChange={(from) => change.set({ from: from ?? '' })}
              autoFocus={change.isNew}
            />
            <CountryField {...change.field('country', labels.country)} />
            <NumberField {...change.field('rate', labels.rate)} places={2} />
          </SimpleGrid>
        )}
      </RowsField>
      {entry.changes.length > 0 && <Hint>{t(labels.ratesToday(inForce.join(', ')))}</Hint>}
    </>
  );
}
