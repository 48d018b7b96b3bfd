import { NavLink, Text } from '@mantine/core';
import { Fragment, use, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useActor } from '../data/hooks';
import { useText } from '../data/language';
import { FeaturesContext, screensFor, type Feature, type Screen } from '../kit/feature';

export interface MenuEntry extends NonNullable<Screen['menu']> {
  to: string;
  group: Feature['group'];
}

/** The screens that this user can go to directly. */
export function useMenu(): MenuEntry[] {
  const actor = useActor();
  return use(FeaturesContext).flatMap((feature) =>
    screensFor(actor, feature).flatMap(({ path, menu }) =>
      menu ? { ...menu, to: `/${path.replace('/:id?', '')}`, group: feature.group } : [],
    ),
  );
}

/** A screen that another entry stands for is a tab of that one: Ctrl+K finds it, but the navigation stays short. */
function withoutTabs(entries: readonly MenuEntry[]): MenuEntry[] {
  return entries.filter((entry) => entry.also ?? !entries.some(({ also }) => also?.test(`${entry.to}/`)));
}

export function Navigation({ onChoose }: { onChoose: () => void }): ReactNode {
  const t = useText();
  const entries = withoutTabs(useMenu());
  // An editor belongs to its list.
  const here = `${useLocation().pathname.replace(/\/(add|edit(\/.*)?)$/, '/browse')}/`;
  const closest = entries
    .filter(({ to, also }) => here.startsWith(`${to}/`) || also?.test(here))
    .sort((a, b) => b.to.length - a.to.length)[0];

  return entries.map(({ to, label, icon: Icon, group }, index) => {
    const isActive = to === closest?.to;
    return (
      <Fragment key={to}>
        {group && group !== entries[index - 1]?.group && (
          <Text size="xs" c="dimmed" fw={560} px="sm" mt="sm" mb={2}>
            {t(group)}
          </Text>
        )}
        <NavLink
          component={Link}
          to={to}
          label={t(label)}
          leftSection={<Icon size={17} stroke={1.7} />}
          active={isActive}
          aria-current={isActive ? 'page' : undefined}
          onClick={onChoose}
          py={{ base: 8, md: 3 }}
          bdrs="md"
        />
      </Fragment>
    );
  });
}
