import type { SitePicture } from '@presshaus/shared/features/content/views';
import { createContext, createElement, use, type ComponentType, type ReactElement } from 'react';

export interface PictureProps {
  picture: SitePicture;
  /** How wide it is shown, for the browser to choose a size by. */
  sizes: string;
  /** It is on the first screen. */
  eager?: boolean | undefined;
}

/** Set in the back office's preview, to what shows a picture there. */
export const DesignModeContext = createContext<ComponentType<PictureProps> | undefined>(undefined);

/** It states its size, so nothing moves when it arrives. */
export function Picture(props: PictureProps): ReactElement {
  const inDesignMode = use(DesignModeContext);
  if (inDesignMode) return createElement(inDesignMode, props);
  const { src, srcSet, avifSrcSet, width, height, alt } = props.picture;
  return (
    <picture>
      <source type="image/avif" srcSet={avifSrcSet} sizes={props.sizes} />
      <source type="image/webp" srcSet={srcSet} sizes={props.sizes} />
      <img
        {...{ src, width, height, alt }}
        loading={props.eager ? 'eager' : 'lazy'}
        fetchPriority={props.eager ? 'high' : undefined}
      />
    </picture>
  );
}
