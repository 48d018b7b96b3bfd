import { Anchor, Badge, Button, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { siteSettings } from '@presshaus/shared/features/content/site-settings';
import { postStates } from '@presshaus/shared/features/social/labels';
import { publicThing, shareablesOf, type PublicThing } from '@presshaus/shared/features/social/shareables';
import { FACEBOOK_TOKEN, retryPost, socialPost, type SocialPost } from '@presshaus/shared/features/social/social-post';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useState, type ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { CommandButton } from '../../kit/command-button';
import { SingletonPage } from '../../kit/editor/singleton-page';
import { TextField } from '../../kit/fields/basic-fields';
import { filterByWords } from '../../kit/fields/record-fields';
import { SecretField } from '../../kit/fields/secret-field';
import { LinkTabs } from '../../kit/link-tabs';
import { Hint, Notice, Page, Section } from '../../kit/page';
import { ShareDialog } from '../content/share-button';
import { useSiteReader } from '../content/use-site';
import { labels } from './labels';
import { useIsConnected } from './use-connection';

const TABS = [
  { label: labels.posts, to: '/social' },
  { label: labels.settings, to: '/social/settings' },
];
const COLORS = { waiting: 'yellow', posted: 'green', failed: 'red' };
const PAGE_SIZE = 20;

function Post({ row }: { row: Row<SocialPost> }): ReactNode {
  const t = useText();
  const { title, message, state, reason, due, post_id } = row.data;
  const retry = <CommandButton command={retryPost} subject={row} input={{}} size="xs" />;
  return (
    <Stack component="article" aria-label={title} gap={4} pt="sm" style={{ borderTop: '1px solid var(--line)' }}>
      <Group justify="space-between" wrap="nowrap">
        <Text fw={560}>{title}</Text>
        <Badge color={COLORS[state]} flex="none">
          {t(postStates[state])}
        </Badge>
      </Group>
      <Text size="sm" lineClamp={3}>
        {message}
      </Text>
      <Text size="xs" c="dimmed">
        {`${formatInstant(row.created.at)} · ${row.created.name} `}
        {post_id && (
          <Anchor
            href={`https://www.facebook.com/${encodeURIComponent(post_id)}`}
            target="_blank"
            rel="noreferrer"
            underline="always"
          >
            {t(labels.openPost)}
          </Anchor>
        )}
      </Text>
      {reason && state === 'waiting' && <Notice>{`${t(reason)} ${t(labels.nextTry(formatInstant(due)))}`}</Notice>}
      {reason && state === 'failed' && (
        <Notice tone="problem" action={retry}>
          {t(reason)}
        </Notice>
      )}
    </Stack>
  );
}

export function SocialPage(): ReactNode {
  const [t, reader, isConnected] = [useText(), useSiteReader(), useIsConnected()];
  const posts = useRows(socialPost).toSorted((a, b) => b.created.at.localeCompare(a.created.at));
  const [shown, setShown] = useState(PAGE_SIZE);
  const [chosen, setChosen] = useState<PublicThing>();
  const things = shareablesOf(reader);
  const choose = (id: string | null): void => {
    const thing = things.find((each) => each.id === id);
    setChosen(thing && publicThing(reader, thing.kind, thing.id));
  };
  return (
    <Page title={t(labels.social)} width="narrow">
      <LinkTabs tabs={TABS} />
      {isConnected === false && <Notice>{t(labels.onlyLinks)}</Notice>}
      <Section>
        <Select
          label={t(labels.share)}
          placeholder={t(labels.pick)}
          searchable
          filter={filterByWords}
          data={things.map(({ id, kind, title }) => ({ value: id, label: `${t(labels.kinds[kind])}: ${title}` }))}
          value={chosen?.id ?? null}
          onChange={choose}
        />
      </Section>
      <Section title={t(labels.history)}>
        {posts.length === 0 && <Hint>{t(labels.nothingYet)}</Hint>}
        {posts.slice(0, shown).map((row) => (
          <Post key={row.id} row={row} />
        ))}
        {posts.length > shown && (
          <Button variant="subtle" onClick={() => setShown(shown + PAGE_SIZE)}>
            {t(labels.more)}
          </Button>
        )}
      </Section>
      {chosen && <ShareDialog {...chosen} record={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}

export function SocialSettings(): ReactNode {
  const t = useText();
  return (
    <SingletonPage entity={siteSettings} title={labels.social} tabs={<LinkTabs tabs={TABS} />}>
      {({ field }) => (
        <>
          <Section title={t(labels.footer)}>
            <Hint>{t(labels.footerHint)}</Hint>
            <TextField {...field('social.facebook')} />
            <TextField {...field('social.instagram')} />
          </Section>
          <Section title={t(labels.page)}>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <TextField {...field('social.page_id')} />
              <TextField {...field('social.api_version')} />
            </SimpleGrid>
            <SecretField name={FACEBOOK_TOKEN} label={labels.token} hint={labels.tokenHint} />
          </Section>
        </>
      )}
    </SingletonPage>
  );
}
