import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { ReactElement } from 'react';
import { useSite } from '../ui/site-context';
import { pageTitles, siteLabels, termsLabels } from './labels';
import { SellerAddress } from './layout';

export function TermsPage(): ReactElement {
  const { say } = useSite();
  return (
    <article className="wrap page prose">
      <h1>{say(pageTitles.terms)}</h1>
      <p className="note">{say(termsLabels.needsReview)}</p>
      {Object.entries(termsLabels.sections).map(([key, { title, body }]) => (
        <section key={key}>
          <h2>{say(title)}</h2>
          <p>{say(body)}</p>
        </section>
      ))}
    </article>
  );
}

export function ImprintPage(): ReactElement {
  const { say, seller } = useSite();
  return (
    <article className="wrap page prose">
      <h1>{say(pageTitles.imprint)}</h1>
      <h2>{say(siteLabels.owner)}</h2>
      <SellerAddress />
      {seller.uid && <p>{`${say(addressLabels.uid)}: ${seller.uid}`}</p>}
    </article>
  );
}
