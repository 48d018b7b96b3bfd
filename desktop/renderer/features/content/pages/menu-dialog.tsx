import { ActionIcon, Group, Stack, Text, Title } from '@mantine/core';
import { menuNames } from '@presshaus/shared/features/content/labels';
import { page, type Page } from '@presshaus/shared/features/content/page';
import type { Row } from '@presshaus/shared/kernel/entity';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useActor, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Dialog } from '../../../kit/dialog';
import { attempt } from '../../../kit/notify';
import { Hint } from '../../../kit/page';
import { labels } from '../labels';

const MOVES = [
  { step: -1, label: labels.up, Icon: IconArrowUp },
  { step: 1, label: labels.down, Icon: IconArrowDown },
];

export function MenuDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const mayArrange = mayWrite(useActor(), 'update', page);
  const pages = useRows(page).toSorted(
    ({ data: a }, { data: b }) => a.order - b.order || a.title.de.localeCompare(b.title.de, 'de'),
  );

  async function arrange(rows: readonly Row<Page>[]): Promise<void> {
    for (const [index, { id, data }] of rows.entries()) {
      if (data.order !== index + 1) await saveRecord(replica, page, id, data, { ...data, order: index + 1 });
    }
  }

  return (
    <Dialog title={t(labels.arrangeMenu)} onClose={onClose}>
      <Hint>{t(labels.menuHint)}</Hint>
      {(['main', 'footer'] as const).map((menu) => {
        const rows = pages.filter(({ data }) => data.menu === menu);
        return (
          <Stack key={menu} gap={2} hidden={rows.length === 0}>
            <Title order={3}>{rows.length > 0 && t(menuNames[menu])}</Title>
            {rows.map((row, index) => (
              <Group key={row.id} role="group" aria-label={row.data.title.de} gap={2} wrap="nowrap">
                <Text size="sm" flex={1} truncate>
                  {row.data.title.de}
                </Text>
                {MOVES.map(({ step, label, Icon }) => (
                  <ActionIcon
                    key={step}
                    variant="default"
                    aria-label={t(label)}
                    disabled={!mayArrange || !rows[index + step]}
                    onClick={() => attempt(() => arrange(rows.toSpliced(index, 1).toSpliced(index + step, 0, row)))}
                  >
                    <Icon size={15} />
                  </ActionIcon>
                ))}
              </Group>
            ))}
          </Stack>
        );
      })}
    </Dialog>
  );
}
