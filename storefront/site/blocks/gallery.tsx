import type { GalleryView } from '@presshaus/shared/features/content/views';
import type { GallerySettings } from '@presshaus/shared/features/files/gallery';
import { useEffect, useEffectEvent, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { Picture } from '../../ui/picture';
import { useSite } from '../../ui/site-context';
import { galleryLabels as labels } from '../labels';
import { Lightbox } from './lightbox';

const PLAIN_GRID: GallerySettings = {
  ...{ columns: 3, rows: 20, order: 'ordered', transition_time: 0, transition: 'cut', proportion: '3:2' },
  ...{ stretch: true, pan: false, click: 'enlarge', captions: 'never' },
};

const prefersCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The slides lie side by side in a strip that scrolls, so it works without JavaScript and under a finger. */
export function Gallery({
  pictures,
  settings = PLAIN_GRID,
}: Pick<GalleryView, 'pictures'> & Partial<GalleryView>): ReactElement {
  const { say } = useSite();
  const { columns, rows, proportion, click, transition, transition_time: seconds } = settings;
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [enlarged, enlarge] = useState<number>();
  const boxes = columns * rows;
  const count = Math.ceil(pictures.length / boxes);

  function move(step: number): void {
    const element = strip.current;
    if (!element) return;
    const effect = prefersCalm() ? 'cut' : transition;
    const left = ((shown + step + count) % count) * element.clientWidth;
    element.scrollTo({ left, behavior: effect === 'slide' ? 'smooth' : 'instant' });
    if (effect === 'fade') element.animate({ opacity: [0, 1] }, 600);
  }

  const moveOn = useEffectEvent(() => move(1));
  const isPlaying = seconds > 0 && count > 1 && !isPaused && enlarged === undefined;
  useEffect(() => {
    if (!isPlaying || prefersCalm()) return;
    const timer = setTimeout(moveOn, seconds * 1000);
    return () => clearTimeout(timer);
  }, [isPlaying, seconds, shown]);

  function boxOf(picture: GalleryView['pictures'][number], index: number): ReactElement {
    const sizes = `(min-width: 48rem) ${Math.ceil(90 / columns)}vw, ${columns > 1 ? 50 : 100}vw`;
    const image = <Picture picture={picture} sizes={sizes} />;
    const name = [say(labels[click === 'next' ? 'next' : 'enlarge']), picture.alt].filter(Boolean).join(': ');
    return (
      <figure key={index}>
        {click === 'nothing' ? (
          <span>{image}</span>
        ) : (
          <a
            href={picture.src}
            aria-label={name}
            onClick={(event) => {
              event.preventDefault();
              if (click === 'next') move(1);
              else enlarge(index);
            }}
          >
            {image}
          </a>
        )}
        {picture.caption && settings.captions !== 'never' && <figcaption>{picture.caption}</figcaption>}
      </figure>
    );
  }

  const shape = { '--columns': columns, '--shape': proportion === 'original' ? 'auto' : proportion.replace(':', '/') };
  return (
    <div
      className="gallery"
      style={shape as CSSProperties}
      data-stretch={settings.stretch}
      data-pan={settings.pan && !isPaused}
      data-captions={settings.captions}
    >
      <div
        ref={strip}
        className="strip"
        {...(count > 1 && { tabIndex: 0, role: 'group', 'aria-label': say(labels.pictures) })}
        onScroll={({ currentTarget }) => setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))}
      >
        {Array.from({ length: count }, (_, slide) => (
          <div key={slide} className="slide">
            {pictures.slice(slide * boxes, (slide + 1) * boxes).map((each, at) => boxOf(each, slide * boxes + at))}
          </div>
        ))}
      </div>
      <div className="controls">
        {count > 1 && (
          <>
            <button aria-label={say(labels.previous)} onClick={() => move(-1)}>
              ‹
            </button>
            <span>{`${shown + 1} / ${count}`}</span>
            <button aria-label={say(labels.next)} onClick={() => move(1)}>
              ›
            </button>
          </>
        )}
        {(settings.pan || (seconds > 0 && count > 1)) && (
          <button onClick={() => setPaused(!isPaused)}>{say(isPaused ? labels.play : labels.pause)}</button>
        )}
      </div>
      {enlarged !== undefined && <Lightbox pictures={pictures} index={enlarged} onChange={enlarge} />}
    </div>
  );
}
