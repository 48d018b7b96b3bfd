import { Anchor, Button, Group, Stack } from '@mantine/core';
import { catalogLabels } from '@presshaus/shared/features/catalog/labels';
import { winePaths } from '@presshaus/shared/features/catalog/wine-paths';
import { IconDownload } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useText } from '../../../data/language';
import { download } from '../../../kit/download';
import { Hint, Notice, Section } from '../../../kit/page';
import { contentPaths } from '../../content/paths';
import { useSiteSettings } from '../../content/use-site';
import { useOrigin } from '../wine-pdfs';
import { productLabels } from './labels';
import { qrCodeSvg } from './qr-code';

export function ELabelSection({ id, title }: { id: string; title: string }): ReactNode {
  const t = useText();
  const hasDomain = useSiteSettings().domain !== '';
  const address = useOrigin() + winePaths.eLabel(id);
  const svg = useMemo(() => qrCodeSvg(address), [address]);
  const setDomain = (
    <Button component={Link} to={contentPaths.seo} size="xs" variant="default">
      {t(productLabels.setDomain)}
    </Button>
  );
  return (
    <Section title={t(catalogLabels.eLabel)}>
      {!hasDomain && (
        <Notice tone="warning" action={setDomain}>
          {t(productLabels.noDomain)}
        </Notice>
      )}
      <Group align="start">
        <img
          src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          alt={t(productLabels.qrCode)}
          width={132}
          height={132}
        />
        <Stack gap="xs" flex="1 1 240px" align="start">
          <Anchor href={address} target="_blank" rel="noreferrer" size="sm" style={{ overflowWrap: 'anywhere' }}>
            {address}
          </Anchor>
          <Hint>{t(productLabels.eLabelHint)}</Hint>
          <Button
            variant="default"
            leftSection={<IconDownload size={16} />}
            onClick={() => download(`${t(productLabels.qrCode)} ${title}.svg`, svg, 'image/svg+xml')}
          >
            {t(productLabels.downloadQrCode)}
          </Button>
        </Stack>
      </Group>
    </Section>
  );
}
