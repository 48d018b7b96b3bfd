import { Stack } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { entry } from '@presshaus/shared/features/content/entry';
import { event } from '@presshaus/shared/features/content/event';
import { contentFields, siteFields } from '@presshaus/shared/features/content/labels';
import { seo } from '@presshaus/shared/features/content/page';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { SelectField, SwitchField, TextField, type Choices } from '../../../kit/fields/basic-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Hint, Section } from '../../../kit/page';
import { PictureField } from '../../files/file-fields';
import { TranslatedField, wholeField } from '../fields/translated-fields';
import { labels, settingsLabels } from '../labels';
import { SiteSettingsPage } from './site-settings-page';

/** A record is named by its id, which stays when its address changes. */
function useRoutes(): Choices<string> {
  const t = useText();
  const named = [
    ...useRows(product).map(({ id, data }) => [id, `${t(product.name)}: ${data.title}`] as const),
    ...useRows(entry).map(({ id, data }) => [id, `${t(entry.name)}: ${data.title.de}`] as const),
    ...useRows(event).map(({ id, data }) => [id, `${t(event.name)}: ${data.title.de}`] as const),
  ];
  return [[shopPaths.shop, labels.shop], ...named.sort(([, a], [, b]) => a.localeCompare(b))];
}

export function SeoSettings(): ReactNode {
  const t = useText();
  const routes = useRoutes();
  return (
    <SiteSettingsPage title={labels.seo}>
      {(editor) => (
        <>
          <Section>
            <TextField {...editor.field('domain')} hint={settingsLabels.domainHint} />
            <TextField {...editor.field('pagetitle')} hint={settingsLabels.pagetitleHint} />
            <TranslatedField {...wholeField(editor, 'description')} rows={2} hint={settingsLabels.fallbackHint} />
            <PictureField {...editor.field('og_image')} hint={settingsLabels.fallbackHint} />
            <TextField {...editor.field('keywords')} />
            <TextField {...editor.field('author')} />
          </Section>
          <Section title={t(siteFields.routes)}>
            <Hint>{t(settingsLabels.routesHint)}</Hint>
            <RowsField
              {...editor.field('routes')}
              problemAt={(path) => editor.problemAt(`routes.${path}`) ?? editor.problemAt(`routes.${path}.de`)}
              addLabel={settingsLabels.addRoute}
              blank={() => ({ ...seo.parse({}), uuid: newId(), route: '' })}
            >
              {({ field, entry: own }) => (
                <Stack gap="xs" mb="md">
                  <SelectField
                    {...field('route', siteFields.route)}
                    choices={routes.filter(
                      ([key]) => key === own.route || !editor.value.routes.some(({ route }) => route === key),
                    )}
                    required
                  />
                  <TranslatedField {...field('title', contentFields['seo.title'])} />
                  <TranslatedField {...field('description', contentFields.description)} rows={2} />
                  <PictureField {...field('image', contentFields.image)} />
                  <SwitchField {...field('noindex', contentFields.noindex)} />
                </Stack>
              )}
            </RowsField>
          </Section>
        </>
      )}
    </SiteSettingsPage>
  );
}
