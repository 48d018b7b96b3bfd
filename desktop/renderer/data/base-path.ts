const declared = document.querySelector<HTMLMetaElement>('meta[name=base-path]')?.content;

/** Where the back office is served, without a closing slash. The server writes it into the page. */
export const BASE_PATH = (declared ?? '').replace(/\/$/, '');
