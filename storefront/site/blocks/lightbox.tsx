import type { GalleryView } from '@presshaus/shared/features/content/views';
import { useRef, type ReactElement } from 'react';
import { Picture } from '../../ui/picture';
import { useSite } from '../../ui/site-context';
import { galleryLabels as labels } from '../labels';

interface LightboxProps extends Pick<GalleryView, 'pictures'> {
  index: number;
  /** Undefined when it is closed. */
  onChange: (index: number | undefined) => void;
}

const open = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

const SWIPE_PIXELS = 50;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Lightbox({ pictures, index, onChange }: LightboxProps): ReactElement {
  const { say } = useSite();
  const picture = pictures[index];
  const move = (step: number): void => onChange((index + step + pictures.length) % pictures.length);
  const touched = useRef<number>(undefined);
  const swipe = (to: number): void => {
    const distance = (touched.current ?? to) - to;
    // Whoever has zoomed in is moving within the picture.
    if (Math.abs(distance) > SWIPE_PIXELS && (visualViewport?.scale ?? 1) <= 1) move(Math.sign(distance));
  };
  return (
    <dialog
      ref={open}
      className="lightbox"
      aria-label={say(labels.pictures)}
      onClose={() => onChange(undefined)}
      onKeyDown={({ key }) => STEPS[key] && move(STEPS[key])}
    >
      <figure
        onTouchStart={({ touches }) => (touched.current = touches.length === 1 ? touches[0]?.clientX : undefined)}
        onTouchEnd={({ changedTouches }) => swipe(changedTouches[0]?.clientX ?? 0)}
      >
        {picture && <Picture key={index} picture={picture} sizes="100vw" eager />}
        <figcaption aria-live="polite">{picture?.caption}</figcaption>
      </figure>
      <form className="controls" method="dialog">
        <button type="button" aria-label={say(labels.previous)} onClick={() => move(-1)}>
          ‹
        </button>
        <span>{`${index + 1} / ${pictures.length}`}</span>
        <button type="button" aria-label={say(labels.next)} onClick={() => move(1)}>
          ›
        </button>
        <button>{say(labels.close)}</button>
      </form>
    </dialog>
  );
}
