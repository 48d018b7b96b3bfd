import { config, CONFIG_ID, DEFAULT_CONFIG, type Config } from '@presshaus/shared/features/settings/config';
import type { ReactNode } from 'react';
import { useRow } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { SettingsPage } from '../../../kit/editor/editor-page';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { NotFoundPage } from '../../../kit/page';
import { labels } from './labels';
import { SettingsTabs } from './settings-tabs';

interface ConfigPageProps {
  children: (editor: Editor<Config>) => ReactNode;
}

/** A tab that edits the settings, once they have reached this device. */
export function ConfigPage(props: ConfigPageProps): ReactNode {
  return useRow(config, CONFIG_ID) ? <ConfigEditor {...props} /> : <NotFoundPage />;
}

function ConfigEditor({ children }: ConfigPageProps): ReactNode {
  const t = useText();
  const editor = useEditor(config, { id: CONFIG_ID, blank: () => DEFAULT_CONFIG });
  return (
    <SettingsPage editor={editor} title={t(labels.title)}>
      <SettingsTabs />
      {children(editor)}
    </SettingsPage>
  );
}
