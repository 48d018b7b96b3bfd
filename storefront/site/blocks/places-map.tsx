import { frameOf, tilesFrom } from '@presshaus/shared/features/content/map-frame';
import type { BlockContents } from '@presshaus/shared/features/content/views';
import { Map, Overlay, ZoomControl } from 'pigeon-maps';
import type { ReactElement } from 'react';
import { useSite } from '../../ui/site-context';
import { blockLabels } from '../labels';

export function PlacesMap({ places, tiles }: BlockContents['map']): ReactElement {
  const { say } = useSite();
  const { center, zoom } = frameOf(places.map(({ position }) => position));
  return (
    <Map
      provider={tilesFrom(tiles.tile_url)}
      defaultCenter={center}
      defaultZoom={zoom}
      attribution={<span>{tiles.attribution}</span>}
      attributionPrefix={false}
      twoFingerDrag
      twoFingerDragWarning={say(blockLabels.twoFingers)}
      metaWheelZoom
      metaWheelZoomWarning={say(blockLabels.wheel)}
    >
      <ZoomControl />
      {places.map(({ title, position: { lat, lng } }, index) => (
        <Overlay key={index} anchor={[lat, lng]} offset={[15, 15]}>
          <span className="marker" title={title}>
            {index + 1}
          </span>
        </Overlay>
      ))}
    </Map>
  );
}
