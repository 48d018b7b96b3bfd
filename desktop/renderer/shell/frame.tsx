import { AppShell, Badge, Burger, Group, ScrollArea, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { config, CONFIG_ID } from '@presshaus/shared/features/settings/config';
import type { ReactNode } from 'react';
import { useRow } from '../data/hooks';
import { useText } from '../data/language';
import { shellLabels } from './labels';
import { Logo } from './logo';
import { Navigation } from './navigation';
import { useOutcomeNotices } from './outcome-notices';
import { QuickSearch } from './quick-search';
import { SyncBanners } from './sync-banners';
import { SyncIndicator } from './sync-indicator';
import { UserMenu } from './user-menu';

const NAVIGATION_WIDTH = 228;

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const [isMenuOpen, menu] = useDisclosure();
  const isDemo = useRow(config, CONFIG_ID)?.data.demo;
  useOutcomeNotices();

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: NAVIGATION_WIDTH, breakpoint: 'md', collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: 'sm', sm: 'md' }}
      styles={{ root: { '--app-shell-border-color': 'var(--line)' } }}
    >
      <AppShell.Header>
        <Group h="100%" px={{ base: 'sm', sm: 'md' }} gap="xs" wrap="nowrap">
          <Burger
            hiddenFrom="md"
            size="sm"
            opened={isMenuOpen}
            onClick={menu.toggle}
            aria-label={t(shellLabels.navigation)}
          />
          <Group gap="xs" wrap="nowrap" w={{ md: NAVIGATION_WIDTH - 10 }} visibleFrom="sm">
            <Logo size={26} />
            <Text fw={640}>Presshaus</Text>
            {isDemo && <Badge color="yellow">{t(shellLabels.demo)}</Badge>}
          </Group>
          <QuickSearch />
          <SyncIndicator />
          <UserMenu />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar aria-label={t(shellLabels.navigation)}>
        <ScrollArea p="xs">
          <Navigation onChoose={menu.close} />
        </ScrollArea>
      </AppShell.Navbar>
      <AppShell.Main>
        <SyncBanners />
        {children}
      </AppShell.Main>
    </AppShell>
  );
}
