import { Anchor, Button, Group, Title } from '@mantine/core';
import { club, type Club } from '@presshaus/shared/features/sports/club';
import { team } from '@presshaus/shared/features/sports/team';
import type { Row } from '@presshaus/shared/kernel/entity';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useRows, useWhere } from '../../data/hooks';
import { useText } from '../../data/language';
import { LinkTabs } from '../../kit/link-tabs';
import { byName } from '../../kit/list/use-list';
import { EmptyCard, Hint, Page, Section } from '../../kit/page';
import { AddButton } from '../../kit/record-links';
import { usePictureUrl } from '../files/use-picture-url';
import { labels } from './labels';
import { clubs, sportsTabs, teams } from './places';
import { TeamTable } from './teams-of-club';

function ClubCard({ id, data }: Row<Club>): ReactNode {
  const logo = usePictureUrl(data.logo, 160);
  return (
    <Section>
      <Group gap="sm">
        {logo && <img src={logo} alt="" width={40} height={40} style={{ objectFit: 'contain' }} />}
        <Title order={2} flex={1}>
          <Anchor component={Link} to={clubs.path(id)} c="inherit" inherit>
            {data.name}
          </Anchor>
        </Title>
        <AddButton place={teams} parent={id} />
      </Group>
      <TeamTable rows={useWhere(team, 'uses', id)} />
    </Section>
  );
}

export function SportsOverview(): ReactNode {
  const [t, all] = [useText(), useRows(club)];
  const loose = useRows(team).filter(({ data }) => !all.some(({ id }) => id === data.club));
  const add = mayWrite(useActor(), 'create', club) && (
    <Button component={Link} to={clubs.path()} leftSection={<IconPlus size={16} />}>
      {t(labels.clubs.create)}
    </Button>
  );
  return (
    <Page title={t(labels.sports)} actions={add}>
      <LinkTabs tabs={sportsTabs} />
      {all.length === 0 && (
        <EmptyCard>
          <Hint>{t(labels.clubs.empty)}</Hint>
        </EmptyCard>
      )}
      {all
        .toSorted((a, b) => byName(a.data.name, b.data.name))
        .map((row) => (
          <ClubCard key={row.id} {...row} />
        ))}
      {loose.length > 0 && (
        <Section title={t(labels.noClub)}>
          <TeamTable rows={loose} />
        </Section>
      )}
    </Page>
  );
}
