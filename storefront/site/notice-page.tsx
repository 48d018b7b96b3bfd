import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement, ReactNode } from 'react';
import type { Views } from '../page';
import { useSite } from '../ui/site-context';
import { pageTitles, siteLabels } from './labels';

export function NoticePage({ title, message, children }: Views['notice'] & { children?: ReactNode }): ReactElement {
  const { say } = useSite();
  return (
    <div className="wrap page notice">
      <h1>{say(title)}</h1>
      <p className="lead">{say(message)}</p>
      {children}
    </div>
  );
}

export function ShopButton(): ReactElement {
  const { say } = useSite();
  return (
    <a className="button" href={shopPaths.shop}>
      {say(siteLabels.toShop)}
    </a>
  );
}

export function NotFoundPage(): ReactElement {
  return (
    <NoticePage title={pageTitles['not-found']} message={siteLabels.notFound}>
      <ShopButton />
    </NoticePage>
  );
}
