import type { CodeKind } from '@presshaus/shared/features/sales/order-info';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import type { ReactElement } from 'react';
import type { FormState } from '../page';
import { Problem, problemProps } from '../ui/fields';
import { useSite } from '../ui/site-context';
import { codeFieldLabels } from './labels';

interface CodeFieldsProps {
  quote: Quote;
  form: FormState;
}

function CodeField({ kind, quote, form }: CodeFieldsProps & { kind: CodeKind }): ReactElement {
  const { say } = useSite();
  const [entered, name] = [quote[kind], say(codeFieldLabels[kind])];
  if (entered) {
    return (
      <div className="code">
        <span>
          {name} <strong>{entered.code}</strong>
        </span>
        <button className="link" name="drop" value={kind} aria-label={say(codeFieldLabels.dropOf(name))}>
          {say(codeFieldLabels.drop)}
        </button>
        {entered.note && <p className={entered.blocked ? 'problem' : 'minor'}>{say(entered.note)}</p>}
      </div>
    );
  }
  return (
    <div className="code field">
      <label htmlFor={kind}>{name}</label>
      <input
        // Emptied when its code turns out to be of the other kind.
        key={quote[kind === 'coupon' ? 'voucher' : 'coupon']?.code}
        id={kind}
        name={kind}
        defaultValue={form.values[kind]}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...problemProps(form, kind)}
      />
      <button className="redeem" name="redeem" value="on" aria-label={say(codeFieldLabels.redeemOf(name))}>
        {say(codeFieldLabels.redeem)}
      </button>
      <Problem form={form} name={kind} />
    </div>
  );
}

/** They belong inside a form whose first button drops no code, since Enter presses that one. */
export function CodeFields(props: CodeFieldsProps): ReactElement {
  return (
    <div className="codes">
      <CodeField kind="coupon" {...props} />
      <CodeField kind="voucher" {...props} />
    </div>
  );
}
