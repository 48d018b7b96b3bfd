import { NEW } from '../../kit/editor/editor-route';

export const catalogPaths = {
  groups: '/shop/groups',
  group: (id = NEW): string => `/shop/groups/${id}`,
  colors: '/shop/colors',
  color: (id = NEW): string => `/shop/colors/${id}`,
  cartons: '/shop/settings/configurator',
  carton: (id = NEW): string => `/shop/settings/configurator/${id}`,
};
