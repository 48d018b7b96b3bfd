import { Group } from '@mantine/core';
import {
  DEFAULT_SITE_SETTINGS,
  SITE_SETTINGS_ID,
  siteSettings,
  type SiteSettings,
} from '@presshaus/shared/features/content/site-settings';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { SettingsPage } from '../../../kit/editor/editor-page';
import { useEditor, type Editor, type EditorOptions } from '../../../kit/editor/use-editor';
import { LinkTabs } from '../../../kit/link-tabs';
import { LanguageSwitch } from '../fields/translated-fields';
import { labels } from '../labels';
import { contentPaths as paths } from '../paths';

const TABS = [
  { label: labels.look, to: paths.look },
  { label: labels.seo, to: paths.seo },
  { label: labels.privacy, to: paths.privacy },
];

interface SiteSettingsPageProps extends Pick<EditorOptions<SiteSettings>, 'problems'> {
  title: Text;
  aside?: ReactNode;
  children: (editor: Editor<SiteSettings>) => ReactNode;
}

export function SiteSettingsPage({ title, aside, children, ...options }: SiteSettingsPageProps): ReactNode {
  const t = useText();
  const editor = useEditor(siteSettings, { ...options, id: SITE_SETTINGS_ID, blank: () => DEFAULT_SITE_SETTINGS });
  return (
    <SettingsPage editor={editor} title={t(title)} aside={aside}>
      <Group justify="space-between">
        <LinkTabs tabs={TABS} />
        {!aside && <LanguageSwitch />}
      </Group>
      {children(editor)}
    </SettingsPage>
  );
}
