import {
  Avatar,
  Menu,
  Stack,
  UnstyledButton,
  VisuallyHidden,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { IconBuildingStore, IconLanguage, IconLogout, IconSunMoon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useActor, useOutbox, useUnsentFiles, useWorkspace } from '../data/hooks';
import { setLanguage, useLanguage, useText } from '../data/language';
import { serverUrl } from '../data/server';
import { logOut } from '../data/session';
import { Confirm } from '../kit/dialog';
import { ExportUnsentButton } from '../kit/inbox/export-unsent-button';
import { attempt } from '../kit/notify';
import { shellLabels } from './labels';

export function UserMenu(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const workspace = useWorkspace();
  const { name } = useActor();
  const unsent = useOutbox().length + useUnsentFiles().length;
  const isDark = useComputedColorScheme() === 'dark';
  const { setColorScheme } = useMantineColorScheme();
  const [isWarning, setWarning] = useState(false);
  const leave = (): Promise<void> => logOut(workspace);

  return (
    <>
      <Menu position="bottom-end" width={220}>
        <Menu.Target>
          <UnstyledButton bdrs="xl">
            <VisuallyHidden>{t(shellLabels.userMenu)}</VisuallyHidden>
            <Avatar name={name} color="wine" size={34} aria-hidden />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{name}</Menu.Label>
          <Menu.Item
            component="a"
            href={`${serverUrl}/shop`}
            target="_blank"
            leftSection={<IconBuildingStore size={16} />}
          >
            {t(shellLabels.openShop)}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconLanguage size={16} />}
            onClick={() => setLanguage(language === 'de' ? 'en' : 'de')}
          >
            {t(shellLabels.otherLanguage)}
          </Menu.Item>
          <Menu.Item leftSection={<IconSunMoon size={16} />} onClick={() => setColorScheme(isDark ? 'light' : 'dark')}>
            {t(isDark ? shellLabels.lightLook : shellLabels.darkLook)}
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item
            leftSection={<IconLogout size={16} />}
            onClick={() => (unsent > 0 ? setWarning(true) : attempt(leave))}
          >
            {t(shellLabels.logOut)}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isWarning && (
        <Confirm action={t(shellLabels.logOutAnyway)} danger onConfirm={leave} onClose={() => setWarning(false)}>
          <Stack align="start">
            {t(shellLabels.unsentAtLogout(unsent))}
            <ExportUnsentButton />
          </Stack>
        </Confirm>
      )}
    </>
  );
}
