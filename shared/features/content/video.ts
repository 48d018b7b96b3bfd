export type VideoHost = 'youtube' | 'vimeo';

export interface Video {
  host: VideoHost;
  /** Both are built from the video's id alone. */
  embedUrl: string;
  watchUrl: string;
}

export const videoOrigins: Record<VideoHost, string> = {
  youtube: 'https://www.youtube-nocookie.com',
  vimeo: 'https://player.vimeo.com',
};

function youtube(id: string | null | undefined): Video | undefined {
  if (!id || !/^[\w-]{11}$/.test(id)) return undefined;
  return { host: 'youtube', embedUrl: `${videoOrigins.youtube}/embed/${id}`, watchUrl: `https://youtu.be/${id}` };
}

/** An unlisted video has a hash beside its id. */
function vimeo(id: string | undefined, hash: string | null | undefined): Video | undefined {
  if (!id || !/^\d{1,12}$/.test(id) || (hash && !/^[0-9a-f]{1,32}$/.test(hash))) return undefined;
  return {
    host: 'vimeo',
    embedUrl: `${videoOrigins.vimeo}/video/${id}?dnt=1${hash ? `&h=${hash}` : ''}`,
    watchUrl: `https://vimeo.com/${id}${hash ? `/${hash}` : ''}`,
  };
}

/** Reads a link as people copy it. Undefined if it names no video on YouTube or Vimeo. */
export function videoAt(typed: string): Video | undefined {
  const link = typed.trim().replace(/^(https?:\/\/)?/i, 'https://');
  if (!URL.canParse(link)) return undefined;
  const { hostname, pathname, searchParams } = new URL(link);
  const [first, second] = pathname.split('/').filter(Boolean);
  switch (hostname.replace(/^(www|m)\./, '')) {
    case 'youtu.be':
      return youtube(first);
    case 'youtube.com':
    case 'youtube-nocookie.com':
      if (first === 'watch') return youtube(searchParams.get('v'));
      return ['embed', 'shorts', 'live'].includes(first ?? '') ? youtube(second) : undefined;
    case 'vimeo.com':
      return vimeo(first, second);
    case 'player.vimeo.com':
      return first === 'video' ? vimeo(second, searchParams.get('h')) : undefined;
    default:
      return undefined;
  }
}
