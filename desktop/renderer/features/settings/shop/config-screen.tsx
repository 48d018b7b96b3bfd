import { config, CONFIG_ID, DEFAULT_CONFIG, type Config } from '@presshaus/shared/features/settings/config';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useRow } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { SettingsPage } from '../../../kit/editor/editor-page';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { LinkTabs, type Tab } from '../../../kit/link-tabs';
import { NotFoundPage } from '../../../kit/page';
import { tabLabels } from './labels';
import { shopSettingsPaths } from './paths';

const SHOP_TABS = (['general', 'system', 'vat', 'countries', 'shipping'] as const).map((name) => ({
  label: tabLabels[name],
  to: shopSettingsPaths[name],
}));

interface ConfigScreenProps {
  title: Text;
  tabs?: readonly Tab[];
  children: (editor: Editor<Config>) => ReactNode;
}

/** One of the screens that edit the shop's settings. */
export function ConfigScreen(props: ConfigScreenProps): ReactNode {
  return useRow(config, CONFIG_ID) ? <ConfigEditor {...props} /> : <NotFoundPage />;
}

function ConfigEditor({ title, tabs = SHOP_TABS, children }: ConfigScreenProps): ReactNode {
  const editor = useEditor(config, { id: CONFIG_ID, blank: () => DEFAULT_CONFIG });
  return (
    <SettingsPage editor={editor} title={useText()(title)}>
      <LinkTabs tabs={tabs} />
      {children(editor)}
    </SettingsPage>
  );
}
