import { Anchor, Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useText } from '../../data/language';
import { useReplica } from '../../data/hooks';
import { useRecordPath } from '../feature';

interface InboxCardProps {
  badge: string;
  color: string;
  record: { type: string; id: string; title: string };
  /** At the right end of the heading, such as a time. */
  aside?: string;
  children?: ReactNode;
}

/** Something about one record that a person should look at. */
export function InboxCard({ badge, color, record, aside, children }: InboxCardProps): ReactNode {
  const t = useText();
  const entity = useReplica(({ registry }) => registry.entity(record.type));
  const exists = useReplica(({ view }) => entity && view.row(entity, record.id) !== undefined);
  const path = useRecordPath(record.type, record.id);
  const name = [entity && t(entity.name), record.title].filter(Boolean).join(': ');

  return (
    <Stack component="article" aria-label={`${badge}: ${name}`} className="card" p="md" gap="sm">
      <Group gap="xs">
        <Badge color={color} h="auto" styles={{ label: { whiteSpace: 'normal', textAlign: 'start' } }}>
          {badge}
        </Badge>
        <Text size="sm" fw={560}>
          {exists && path ? (
            <Anchor component={Link} to={path}>
              {name}
            </Anchor>
          ) : (
            name
          )}
        </Text>
        <Text size="xs" c="dimmed" ml="auto">
          {aside}
        </Text>
      </Group>
      {children}
    </Stack>
  );
}
