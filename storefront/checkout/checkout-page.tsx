import { stepsAround } from '@presshaus/shared/features/sales/checkout-steps';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { useRef, useState, type ReactElement, type SubmitEvent, type SyntheticEvent } from 'react';
import type { Views } from '../page';
import { FormAlert } from '../ui/fields';
import { postForm, postsAnswered } from '../ui/post-form';
import { useSite } from '../ui/site-context';
import { CodeFields } from './code-fields';
import { detailLabels, totalsLabels } from './labels';
import { OrderLines, StepHeading } from './order-parts';
import { DeliveryFields, DetailsFields, PaymentFields } from './step-fields';
import { Totals } from './totals';

const TYPING_PAUSE_MS = 1000;

/** One of the steps between cart and summary. */
export function CheckoutPage(view: Views['checkout']): ReactElement {
  const { say, to } = useSite();
  const { form, offers, step } = view;
  const [quote, setQuote] = useState(view.quote);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const unanswered = useRef(0);
  const { previous, next } = stepsAround(step, quote.only_vouchers);

  function endPause(): void {
    clearTimeout(pause.current);
    pause.current = undefined;
  }

  /** Keeps what was typed and brings the totals up to date. If it fails, the button below still posts everything. */
  async function keep(element: HTMLFormElement): Promise<void> {
    endPause();
    unanswered.current++;
    const answer = await postForm(element, { unfinished: 'on' });
    unanswered.current--;
    if (answer.name === 'checkout') setQuote(answer.quote);
  }

  /** A half-filled form that is still on its way would arrive after the whole one, and replace it. */
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    endPause();
    if (unanswered.current === 0) return;
    event.preventDefault();
    const [element, button] = [event.currentTarget, event.nativeEvent.submitter];
    void postsAnswered().then(() => setTimeout(() => element.requestSubmit(button?.isConnected ? button : null)));
  }

  function onChange({ target, currentTarget }: SyntheticEvent<HTMLFormElement>): void {
    endPause();
    if ((target as Element).matches('select, [type=radio], [type=checkbox]')) void keep(currentTarget);
    else pause.current = setTimeout(() => void keep(currentTarget), TYPING_PAUSE_MS);
  }

  return (
    <div className="wrap page">
      <StepHeading step={step} onlyVouchers={quote.only_vouchers} />
      <FormAlert form={form} />
      <form
        className="with-aside"
        method="post"
        action={to(shopPaths[step])}
        noValidate
        onChange={onChange}
        onBlur={({ currentTarget }) => pause.current !== undefined && void keep(currentTarget)}
        onSubmit={onSubmit}
      >
        {/* Enter presses a form's first button, which must not be that of an address or a code. */}
        <button hidden />
        <div className="details">
          {view.step === 'details' && <DetailsFields {...view} />}
          {view.step === 'delivery' && <DeliveryFields {...view} />}
          {view.step === 'payment' && <PaymentFields form={form} quote={quote} />}
          <div className="step-buttons">
            <a href={to(shopPaths[previous])}>{say(detailLabels.back)}</a>
            <button className="button">{say(detailLabels.onTo[next])}</button>
          </div>
        </div>
        <section className="panel">
          <h2>{say(totalsLabels.heading)}</h2>
          <OrderLines items={quote.lines} offers={offers} />
          <Totals {...quote} pickup={quote.orderInfo.pickup} />
          <CodeFields quote={quote} form={form} />
        </section>
      </form>
    </div>
  );
}
