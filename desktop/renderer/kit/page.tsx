import { ActionIcon, Alert, Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconAlertTriangle, IconArrowLeft, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsLoading } from '../data/hooks';
import { useText } from '../data/language';
import { kitLabels } from './labels';

export interface PageProps {
  title: string;
  /** Beside the title, such as a badge. */
  note?: ReactNode;
  /** The list that this page belongs to. */
  back?: string;
  actions?: ReactNode;
  width?: 'narrow' | 'full';
  children: ReactNode;
}

export function Page({ title, note, back, actions, width, children }: PageProps): ReactNode {
  const t = useText();
  return (
    <Stack className="page" data-width={width}>
      <title>{`${title} · Presshaus`}</title>
      <Group justify="space-between" gap="sm" mih={36}>
        <Group gap="sm" miw={0} wrap="nowrap" align="start">
          {back && (
            <ActionIcon
              component={Link}
              to={back}
              size={30}
              variant="subtle"
              color="gray"
              aria-label={t(kitLabels.back)}
            >
              <IconArrowLeft size={18} />
            </ActionIcon>
          )}
          <Group gap="4px 12px" mih={30}>
            <Title order={1} style={{ overflowWrap: 'anywhere' }}>
              {title}
            </Title>
            {note}
          </Group>
        </Group>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}

export function Section({
  title,
  actions,
  children,
}: {
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component="section" className="card" p="md" gap="sm">
      {title && (
        <Group justify="space-between">
          <Title order={2}>{title}</Title>
          {actions}
        </Group>
      )}
      {children}
    </Stack>
  );
}

/** The look of a button beside a section's title. */
export const sectionButton = { variant: 'light', size: 'compact-sm' } as const;

/** Where there is room, `aside` stays in view beside the rest; else it follows below. */
export function SideBySide({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="side-by-side">
      <div>{children}</div>
      {aside && <div>{aside}</div>}
    </div>
  );
}

interface NoticeProps {
  tone?: 'info' | 'warning' | 'problem';
  action?: ReactNode;
  children: ReactNode;
}

const noticeColors = { info: 'blue', warning: 'yellow', problem: 'red' };

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = tone === 'info' ? IconInfoCircle : IconAlertTriangle;
  return (
    <Alert color={noticeColors[tone]} icon={<Icon size={18} />} py="xs" styles={{ wrapper: { alignItems: 'center' } }}>
      <Group justify="space-between" gap="xs">
        <div className="sentence" style={{ flex: '1 1 240px' }}>
          {children}
        </div>
        {action}
      </Group>
    </Alert>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}

/** Stands where a list would be. */
export function EmptyCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack className="card" align="center" p={48} ta="center">
      {children}
    </Stack>
  );
}

export function NotFoundPage({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  const isLoading = useIsLoading();
  return (
    <Page title={t(isLoading ? kitLabels.notHereYet : kitLabels.notFound)} width="narrow">
      <Stack data-page="not-found" align="start">
        <Hint>{t(isLoading ? kitLabels.stillLoading : kitLabels.notFoundHint)}</Hint>
        <Button component={Link} to="/" variant="default">
          {t(kitLabels.toStart)}
        </Button>
      </Stack>
      {children}
    </Page>
  );
}
