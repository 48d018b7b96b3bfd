import { NavLink, SimpleGrid } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor } from '../../data/hooks';
import { useText } from '../../data/language';
import { FeaturesContext, screensFor } from '../../kit/feature';
import { Page, Section } from '../../kit/page';
import { labels } from './labels';

/** The settings of all areas, to pick from. */
export function SettingsIndex(): ReactNode {
  const t = useText();
  const actor = useActor();
  const entries = use(FeaturesContext).flatMap((feature) =>
    screensFor(actor, feature).flatMap(({ path, menu }) =>
      menu && /settings\/|\/settings|^config$|^shop\/(vat|shipping)\//.test(path)
        ? { path, group: feature.group ? t(feature.group) : '', ...menu }
        : [],
    ),
  );
  const groups = [...new Set(entries.map(({ group }) => group))];
  return (
    <Page title={t(labels.allSettings)}>
      {groups.map((title) => (
        <Section key={title} title={title}>
          <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing={0}>
            {entries
              .filter(({ group }) => group === title)
              .map(({ path, label, icon: Icon }) => (
                <NavLink
                  key={path}
                  component={Link}
                  to={`/${path}`}
                  bdrs="md"
                  label={t(label)}
                  leftSection={<Icon size={18} />}
                />
              ))}
          </SimpleGrid>
        </Section>
      ))}
    </Page>
  );
}
