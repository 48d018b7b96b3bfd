import { NEW } from '../../kit/editor/editor-route';

export const contentPaths = {
  pages: '/pages/browse',
  page: (id = NEW): string => `/pages/edit/${id}`,
  starter: (path: string): string => `/pages/edit/${NEW}?starter=${path}`,
  components: '/components',
  component: (id = NEW): string => `/components/${id}`,
  news: '/news/browse',
  entry: (id = NEW): string => `/news/edit/${id}`,
  events: '/events',
  event: (id = NEW): string => `/events/${id}`,
  persons: '/person/browse',
  person: (id = NEW): string => `/person/edit/${id}`,
  places: '/map',
  place: (id = NEW): string => `/map/${id}`,
  look: '/settings/website',
  seo: '/settings/seo',
  privacy: '/settings/privacy',
};
