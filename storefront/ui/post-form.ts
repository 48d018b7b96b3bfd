import type { Text } from '@presshaus/shared/kernel/labels';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import type { Page, View } from '../page';
import { uiLabels } from './labels';

const posts = new KeyedQueue();

/**
 * Posts a form as the browser would, and answers the page that the browser would have shown, as data. So a form
 * takes one way through the server, with JavaScript or without. Posts arrive in the order in which they were made.
 */
export function postForm(form: HTMLFormElement, extra: Record<string, string> = {}): Promise<View> {
  const body = new URLSearchParams({ ...(Object.fromEntries(new FormData(form)) as Record<string, string>), ...extra });
  return posts.run('form', async () => {
    try {
      const response = await fetch(form.action, {
        method: 'POST',
        body,
        headers: { accept: 'application/json' },
        keepalive: true,
      });
      const { view } = (await response.json()) as Partial<Page>;
      return view ?? UNREACHABLE;
    } catch {
      return UNREACHABLE;
    }
  });
}

/** Resolves when every post that has been made so far has its answer. */
export const postsAnswered = (): Promise<void> => posts.run('form', () => Promise.resolve());

const UNREACHABLE: View = { name: 'notice', title: uiLabels.unreachable, message: uiLabels.unreachable };

/** The reason why a post led to another page than expected. */
export function failureIn(view: View): Text {
  return view.name === 'notice' ? view.message : uiLabels.unreachable;
}
