import type { Position } from '@presshaus/shared/features/content/place';
import type { BlockContents } from '@presshaus/shared/features/content/views';
import { lazy, Suspense, type ReactElement } from 'react';
import { useSite } from '../../ui/site-context';
import { WithConsent } from '../consent-dialog';
import { blockLabels } from '../labels';

const PlacesMap = lazy(async () => ({ default: (await import('./places-map')).PlacesMap }));

export function VideoBlock({
  host,
  embedUrl,
  watchUrl,
  title,
}: BlockContents['video'] & { title: string }): ReactElement {
  const { say } = useSite();
  return (
    <WithConsent service={host} outside={{ label: say(blockLabels.watchThere), href: watchUrl }}>
      <iframe
        src={embedUrl}
        title={title || say(blockLabels.video)}
        loading="lazy"
        allow="fullscreen; picture-in-picture; encrypted-media"
        referrerPolicy="strict-origin-when-cross-origin"
      />
    </WithConsent>
  );
}

const mapLink = ({ lat, lng }: Position): string =>
  `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lng}#map=16/${lat}/${lng}`;

/** The list says in words what the map shows. */
export function MapBlock(block: BlockContents['map']): ReactElement {
  const { say } = useSite();
  const href = block.places[0] ? mapLink(block.places[0].position) : '';
  return (
    <>
      <WithConsent service="maps" outside={{ label: say(blockLabels.mapThere), href }}>
        <Suspense>
          <PlacesMap {...block} />
        </Suspense>
      </WithConsent>
      <ol className="places">
        {block.places.map(({ title, address, position }, index) => (
          <li key={index}>
            <a href={mapLink(position)} rel="noreferrer">
              {title}
            </a>
            {address && `, ${address}`}
          </li>
        ))}
      </ol>
    </>
  );
}
