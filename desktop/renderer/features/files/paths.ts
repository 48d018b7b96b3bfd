import { NEW } from '../../kit/editor/editor-route';

export const filePaths = {
  library: '/files',
  storage: '/filebrowser',
  file: (id: string): string => `/file/edit/${id}`,
  image: (id: string): string => `/image/edit/${id}`,
  galleries: '/gallery/browse',
  gallery: (id = NEW): string => `/gallery/edit/${id}`,
  downloads: '/download/browse',
  download: (id = NEW): string => `/download/edit/${id}`,
};
