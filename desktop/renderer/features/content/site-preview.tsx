import './content.css';
import { Group, SegmentedControl } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { settingsOf, type SiteReader } from '@presshaus/shared/features/content/site-reader';
import { siteOf } from '@presshaus/shared/features/content/site-view';
import { themeCss } from '@presshaus/shared/features/content/theme';
import { sportsPerson } from '@presshaus/shared/features/sports/sports-person';
import { Preview, type PictureProps, type PreviewView } from '@presshaus/storefront/preview';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { useIsPhone } from '../../kit/use-is-phone';
import { usePictureUrl } from '../files/use-picture-url';
import { LanguageSwitch } from './fields/translated-fields';
import { deviceLabels, labels } from './labels';

const WIDTHS = { desktop: 1200, phone: 390 };
const EMPTY_PAGE = '<!doctype html><html><head><title>Presshaus</title></head><body></body></html>';
const NO_PIXELS = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg"/%3E';

function LocalImage({ picture: { id, width, height, alt } }: PictureProps): ReactNode {
  const portrait = useRow(sportsPerson, id)?.data.photo;
  const src = usePictureUrl(id, 1200) ?? portrait ?? NO_PIXELS;
  return (
    <picture>
      <img {...{ src, width, height, alt }} />
    </picture>
  );
}

interface SitePreviewProps {
  reader: SiteReader;
  path: string;
  view: PreviewView;
  /** The `uuid` of the block that is being edited. A click on another one chooses that. */
  chosen?: string | undefined;
  onChoose?: (uuid: string) => void;
}

/** The page as visitors will see it, drawn by the storefront's own code from what is on this device. */
export function SitePreview({ reader, path, view, chosen, onChoose }: SitePreviewProps): ReactNode {
  const t = useText();
  const [device, setDevice] = useState<keyof typeof WIDTHS>(useIsPhone() ? 'phone' : 'desktop');
  const [body, setBody] = useState<HTMLElement>();
  const { ref, width, height } = useElementSize();
  const scale = Math.min(1, width / WIDTHS[device]) || 1;
  const selector = chosen && `.block[id^="${CSS.escape(chosen)}"]`;

  useEffect(() => {
    const block = selector ? body?.querySelector(selector) : undefined;
    // `scrollIntoView` would move the editor's page too.
    if (block) body?.ownerDocument.defaultView?.scrollBy({ top: block.getBoundingClientRect().top - 120 });
  }, [body, selector]);

  const onClick = (event: MouseEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const uuid = (event.target as Element).closest('.block')?.id.split('_')[0];
    if (uuid) onChoose?.(uuid);
  };
  const marking = selector ? `${selector}{outline:3px solid #4c6ef5;outline-offset:-3px}` : '';

  return (
    <section aria-label={t(labels.preview)}>
      <Group justify="space-between" mb="xs">
        <SegmentedControl
          size="xs"
          aria-label={t(labels.preview)}
          value={device}
          data={(['desktop', 'phone'] as const).map((value) => ({ value, label: t(deviceLabels[value]) }))}
          onChange={setDevice}
        />
        <LanguageSwitch />
      </Group>
      <div ref={ref} className="card site-preview">
        <iframe
          title={t(labels.preview)}
          srcDoc={EMPTY_PAGE}
          tabIndex={-1}
          style={{ width: WIDTHS[device], height: height / scale, scale, transformOrigin: '0 0' }}
          onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument?.body)}
        />
      </div>
      {body &&
        createPortal(
          <div lang={reader.language} onClickCapture={onClick} onSubmit={(event) => event.preventDefault()}>
            <Preview
              site={siteOf(reader)}
              path={path}
              view={view}
              theme={themeCss(settingsOf(reader)) + marking}
              image={LocalImage}
            />
          </div>,
          body,
        )}
    </section>
  );
}
