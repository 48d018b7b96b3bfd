import { Text } from '@mantine/core';
import type { Gallery, GallerySettings } from '@presshaus/shared/features/files/gallery';
import { isPublicFile } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { Hint, Section } from '../../kit/page';
import { fileLabels as labels } from './labels';
import { ratioOf } from './proportion';
import { THUMBNAIL_WIDTH } from './thumbnail';
import { usePictureUrl } from './use-picture-url';

const HEIGHT = 260;
const LEAST_BOX_WIDTH = 64;

function Box({ file, caption, settings }: Gallery['pictures'][number] & { settings: GallerySettings }): ReactNode {
  const url = usePictureUrl(file, THUMBNAIL_WIDTH);
  const style = {
    aspectRatio: ratioOf(settings.proportion),
    objectFit: settings.stretch ? 'cover' : 'contain',
  } as const;
  return (
    <div>
      {url ? <img src={url} alt="" style={style} /> : <div className="thumbnail" style={style} />}
      {settings.captions === 'always' && (
        <Text size="xs" c="dimmed" truncate>
          {caption}
        </Text>
      )}
    </div>
  );
}

/** The boxes of the first slide, standing still. */
export function GalleryPreview({ gallery: { pictures, settings } }: { gallery: Gallery }): ReactNode {
  const t = useText();
  const visible = new Set(useRows(storedFile).flatMap(({ id, data }) => (isPublicFile(data) ? id : [])));
  const shown = pictures.filter(({ file }) => visible.has(file));
  const { columns, rows } = settings;
  const slides = Math.ceil(shown.length / (columns * rows));
  // A tall gallery is shown smaller, so that its settings stay in view.
  const filledRows = Math.min(rows, Math.ceil(shown.length / columns) || 1);
  const widest = columns * Math.max(LEAST_BOX_WIDTH, (HEIGHT / filledRows) * (ratioOf(settings.proportion) ?? 1));
  return (
    <Section title={t(labels.preview)}>
      {shown.length === 0 && <Hint>{t(labels.noPictures)}</Hint>}
      <div
        className="gallery-preview"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`, maxWidth: widest }}
      >
        {shown.slice(0, columns * rows).map((entry) => (
          <Box key={entry.uuid} {...entry} settings={settings} />
        ))}
      </div>
      {slides > 1 && <Hint>{t(labels.slides(slides))}</Hint>}
    </Section>
  );
}
