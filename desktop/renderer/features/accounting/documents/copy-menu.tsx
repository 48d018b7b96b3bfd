import { Button, Menu } from '@mantine/core';
import { copyOf } from '@presshaus/shared/features/accounting/conversion';
import { books, type DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { documentBody, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { documentTypeLabels } from '@presshaus/shared/features/accounting/labels';
import { IconChevronDown } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import { attempt } from '../../../kit/notify';
import { documentLabels } from './labels';
import { useNewDraft } from './use-new-draft';

const { customer, address, contact } = documentBody.parse({});

/** A template is for anyone, so it keeps no recipient. */
const copyAs = (body: DocumentBody, type: DocumentType): DocumentBody => ({
  ...copyOf(body, type),
  ...(type === 'template' && { customer, address, contact }),
});

export const CopyMenu = memo(function CopyMenu({ body }: { body: DocumentBody }): ReactNode {
  const t = useText();
  const open = useNewDraft();
  const isTemplate = body.type === 'template';
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant={isTemplate ? 'filled' : 'default'} rightSection={<IconChevronDown size={15} />}>
          {t(isTemplate ? documentLabels.useTemplate : documentLabels.copyAs)}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {[...books, 'template' as const].map((type) => (
          <Menu.Item key={type} onClick={() => attempt(() => open(copyAs(body, type)))}>
            {t(documentTypeLabels[type])}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
});
