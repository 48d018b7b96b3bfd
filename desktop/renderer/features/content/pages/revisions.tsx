import { Button, Group, Text } from '@mantine/core';
import { contentOf, pageRevision, type Page, type PageContent } from '@presshaus/shared/features/content/page';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { sameJson } from '@presshaus/shared/kernel/json';
import { useState, type ReactNode } from 'react';
import { useWhere } from '../../../data/hooks';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { latestFirst } from '../../../kit/list/use-list';
import { offerUndo } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { labels } from '../labels';
import { StateBadge } from './page-state';

const AT_FIRST = 5;

/** Going back changes the draft only, so it can be looked at before it is published. */
export function Revisions({ editor, current }: { editor: Editor<Page>; current: string | undefined }): ReactNode {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const rows = useWhere(pageRevision, 'page', editor.id).toSorted((a, b) => latestFirst(a.created.at, b.created.at));
  if (rows.length === 0) return null;

  const draft = contentOf(editor.value);
  const take = (content: PageContent): void => editor.change((data) => ({ ...data, ...contentOf(content) }));
  const goBack = (content: PageContent): void => {
    take(content);
    offerUndo(labels.wentBack, () => Promise.resolve(take(draft)));
  };

  return (
    <Section title={t(labels.revisions)}>
      {rows.slice(0, showsAll ? undefined : AT_FIRST).map(({ id, data, created }) => (
        <Group key={id} gap="xs">
          <Text size="sm">{`${formatInstant(created.at)}, ${created.name}`}</Text>
          {id === current && <StateBadge state="published" />}
          <Button
            ml="auto"
            size="compact-sm"
            variant="default"
            disabled={sameJson(draft, contentOf(data))}
            onClick={() => goBack(data)}
          >
            {t(labels.goBack)}
          </Button>
        </Group>
      ))}
      {!showsAll && rows.length > AT_FIRST && (
        <Button variant="subtle" size="compact-sm" mr="auto" onClick={() => setShowsAll(true)}>
          {t(labels.showAll)}
        </Button>
      )}
    </Section>
  );
}
