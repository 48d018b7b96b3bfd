import { Anchor, Button } from '@mantine/core';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useRow } from '../data/hooks';
import { useText } from '../data/language';
import { sectionButton } from './page';
import type { RecordPlace, UsualPlace } from './record-place';

/** A record's title, which leads to its editor. */
export function LinkTo<Data>({ place, id }: { place: RecordPlace<Data>; id: string }): ReactNode {
  const row = useRow(place.entity, id);
  return (
    row && (
      <Anchor component={Link} to={place.path(id)} size="sm">
        {place.entity.title(row.data)}
      </Anchor>
    )
  );
}

/** For the head of a section that lists a record's children. */
export function AddButton<Data extends object>({
  place,
  parent,
}: {
  place: UsualPlace<Data>;
  parent: string;
}): ReactNode {
  const t = useText();
  return (
    mayWrite(useActor(), 'create', place.entity) && (
      <Button component={Link} to={place.addTo(parent)} {...sectionButton} leftSection={<IconPlus size={15} />}>
        {t(place.words.create)}
      </Button>
    )
  );
}
