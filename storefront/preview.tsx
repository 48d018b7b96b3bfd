import type { Site } from '@presshaus/shared/features/content/views';
import type { ComponentType, ReactElement } from 'react';
import type { Views } from './page';
import { ContentPage } from './site/content-page';
import { Layout } from './site/layout';
import { StoryPage } from './site/story-page';
import styles from './storefront.css?inline';
import { DesignModeContext, type PictureProps } from './ui/picture';
import { SiteContext } from './ui/site-context';

export type { PictureProps } from './ui/picture';

export type PreviewView = ({ name: 'content' } & Views['content']) | ({ name: 'story' } & Views['story']);

interface PreviewProps {
  site: Site;
  path: string;
  view: PreviewView;
  theme: string;
  /** Shows a picture from wherever the back office has it. */
  image: ComponentType<PictureProps>;
}

/** A page in design mode, for the back office to put into a frame. It loads nothing from a third party. */
export function Preview({ site, path, view, theme, image }: PreviewProps): ReactElement {
  return (
    <SiteContext value={{ ...site, services: [], progressBar: false }}>
      <style>{styles + theme}</style>
      <DesignModeContext value={image}>
        <Layout page={view.name} path={path}>
          {view.name === 'content' ? <ContentPage {...view} /> : <StoryPage {...view} />}
        </Layout>
      </DesignModeContext>
    </SiteContext>
  );
}
