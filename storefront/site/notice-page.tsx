import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactElement, ReactNode } from 'react';
import type { Views } from '../page';
import { Picture } from '../ui/picture';
import { useSite } from '../ui/site-context';
import { pageTitles, siteLabels } from './labels';

interface NoticeProps {
  title: Text | string;
  message: Text | string;
  children?: ReactNode;
}

export function NoticePage({ title, message, children }: NoticeProps): ReactElement {
  const { say } = useSite();
  return (
    <div className="wrap page notice">
      <h1>{say(title)}</h1>
      <p className="lead typed">{say(message)}</p>
      {children}
    </div>
  );
}

export function ShopButton(): ReactElement {
  const { say, to } = useSite();
  return (
    <a className="button" href={to(shopPaths.shop)}>
      {say(siteLabels.toShop)}
    </a>
  );
}

export function NotFoundPage(): ReactElement {
  const { say, to, shopIsOpen } = useSite();
  return (
    <NoticePage title={pageTitles['not-found']} message={siteLabels.notFound}>
      {shopIsOpen && <ShopButton />}
      <a href={to(sitePaths.home)}>{say(siteLabels.toHome)}</a>
    </NoticePage>
  );
}

export function MaintenancePage({ message, picture }: Views['maintenance']): ReactElement {
  return (
    <NoticePage title={pageTitles.maintenance} message={message || siteLabels.backSoon}>
      {picture && <Picture picture={picture} sizes="38rem" eager />}
    </NoticePage>
  );
}
