import 'react-image-crop/dist/ReactCrop.css';
import { Button, Group, NativeSelect } from '@mantine/core';
import { fileLabels, galleryChoices, galleryFields } from '@presshaus/shared/features/files/labels';
import {
  isPicture,
  shownArea,
  turned,
  turnedSize,
  UNEDITED,
  type Area,
  type Edits,
  type Size,
} from '@presshaus/shared/features/files/picture';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import { IconRotate, IconRotateClockwise } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { ReactCrop, type PercentCrop } from 'react-image-crop';
import { Link } from 'react-router';
import { useIsOnline } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import type { Editor } from '../../kit/editor/use-editor';
import { Hint, NotFoundPage, Notice, Section } from '../../kit/page';
import { EDITOR_WIDTH, useFileEditor } from './file-editor';
import { cropLabels, fileLabels as labels } from './labels';
import { filePaths } from './paths';
import { ratioOf, type Proportion } from './proportion';
import { useUrlOfPicture } from './use-picture-url';
import { useCarefulRemoval } from './uses';

const WHOLE: Area = { x: 0, y: 0, width: 1, height: 1 };
/** Anything smaller is a click, not a drag. */
const LEAST_PERCENT = 1;

function inPercent({ x, y, width, height }: Area): PercentCrop {
  return { unit: '%', x: x * 100, y: y * 100, width: width * 100, height: height * 100 };
}

function inShares(crop: PercentCrop): Area | null {
  const within = (percent: number, most = 1): number => Math.min(Math.max(percent / 100, 0), most);
  const [x, y] = [within(crop.x), within(crop.y)];
  const area = { x, y, width: within(crop.width, 1 - x), height: within(crop.height, 1 - y) };
  return area.width === 1 && area.height === 1 ? null : area;
}

/** The largest part of this shape, in the middle. */
function centred(picture: Size, ratio: number): Area {
  const width = Math.min(1, (ratio * picture.height) / picture.width);
  const height = Math.min(1, picture.width / ratio / picture.height);
  return { x: (1 - width) / 2, y: (1 - height) / 2, width, height };
}

function Cropper({ editor, picture }: { editor: Editor<StoredFile>; picture: StoredFile & Size }): ReactNode {
  const t = useText();
  const isOnline = useIsOnline();
  const url = useUrlOfPicture({ ...picture, crop: null }, EDITOR_WIDTH);
  const [proportion, setProportion] = useState<Proportion>('original');
  const [dragged, setDragged] = useState<PercentCrop>();
  const whole = turnedSize(picture, picture.rotation);
  const shown = shownArea(picture, dragged ? { ...picture, crop: inShares(dragged) } : picture);

  const edit = (edits: Partial<Edits>): void => editor.change((file) => ({ ...file, ...edits }));
  const editFreely = (edits: Edits): void => {
    setProportion('original');
    edit(edits);
  };
  const choose = (next: Proportion): void => {
    const ratio = ratioOf(next);
    setProportion(next);
    if (ratio) edit({ crop: centred(whole, ratio) });
  };
  const finish = (crop: PercentCrop): void => {
    setDragged(undefined);
    if (Math.min(crop.width, crop.height) >= LEAST_PERCENT) edit({ crop: inShares(crop) });
  };
  const shapes = Object.entries({ ...galleryChoices.proportion, original: labels.freeShape });
  const ariaLabels = Object.fromEntries(Object.entries(cropLabels).map(([part, label]) => [part, t(label)]));

  return (
    <Section>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconRotate size={16} />}
          onClick={() => editFreely(turned(picture, -90))}
        >
          {t(labels.turnLeft)}
        </Button>
        <Button
          variant="default"
          leftSection={<IconRotateClockwise size={16} />}
          onClick={() => editFreely(turned(picture, 90))}
        >
          {t(labels.turnRight)}
        </Button>
        <NativeSelect
          aria-label={t(galleryFields.proportion)}
          data={shapes.map(([value, label]) => ({ value, label: t(label) }))}
          value={proportion}
          onChange={({ target }) => choose(target.value as Proportion)}
        />
        <Button
          variant="subtle"
          disabled={picture.rotation === 0 && !picture.crop}
          onClick={() => editFreely(UNEDITED)}
        >
          {t(labels.backToOriginal)}
        </Button>
        <Group ml="auto" role="status">
          <Hint>{t(labels.pixels(shown.width, shown.height))}</Hint>
        </Group>
      </Group>
      {!url && !isOnline && <Notice tone="warning">{t(fileLabels.notOnDevice)}</Notice>}
      <div className="crop-stage" style={{ '--ratio': whole.width / whole.height } as object}>
        {url && (
          <ReactCrop
            ruleOfThirds
            disabled={editor.readOnly}
            aspect={ratioOf(proportion)}
            ariaLabels={ariaLabels as Record<keyof typeof cropLabels, string>}
            crop={dragged ?? inPercent(picture.crop ?? WHOLE)}
            onChange={(_pixels, crop) => setDragged(crop)}
            onComplete={(_pixels, crop) => finish(crop)}
          >
            <img src={url} alt={picture.description || picture.name} />
          </ReactCrop>
        )}
      </div>
      <Hint>{t(labels.cropHint)}</Hint>
    </Section>
  );
}

function ImageEditor({ id }: { id: string }): ReactNode {
  const t = useText();
  const [editor, removalDialog] = useCarefulRemoval(useFileEditor(id));
  const file = editor.value;
  const done = (
    <Button component={Link} to={filePaths.file(id)}>
      {t(labels.done)}
    </Button>
  );
  return (
    <EditorPage editor={editor} title={file.name} back={filePaths.library} pathOf={filePaths.image} actions={done}>
      {isPicture(file) ? (
        <Cropper editor={editor} picture={file} />
      ) : (
        <Notice>{t(fileLabels.noPicture(file.name))}</Notice>
      )}
      {removalDialog}
    </EditorPage>
  );
}

export function ImageScreen(): ReactNode {
  return <EditorRoute entity={storedFile}>{(id) => (id ? <ImageEditor id={id} /> : <NotFoundPage />)}</EditorRoute>;
}
