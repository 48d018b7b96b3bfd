import type { OwnSession } from '@presshaus/shared/features/identity/activity';
import { browserName } from '@presshaus/shared/features/identity/browser-name';
import { secondFactorLabels } from '@presshaus/shared/features/identity/labels';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactElement, ReactNode } from 'react';
import type { FormState } from '../page';
import { siteLabels } from '../site/labels';
import { FormAlert, TextField } from '../ui/fields';
import { useSite } from '../ui/site-context';
import { labels } from './labels';
import { AccountLayout, CodeField, NewPasswordFields, PasswordField, type AccountFrame } from './parts';

interface TaskProps {
  task: string;
  title: Text;
  hint?: Text;
  /** The form that was refused, whichever task it was for. */
  refused: FormState;
  children: (form: FormState) => ReactNode;
}

function Task({ task, title, hint, refused, children }: TaskProps): ReactElement {
  const { say, to } = useSite();
  const form = refused.id === task ? refused : { id: task, values: {}, problems: {} };
  return (
    <details open={form === refused}>
      <summary>{say(title)}</summary>
      <FormAlert form={form} />
      <form className="stacked" method="post" action={to(accountPaths.security)}>
        {hint && <p>{say(hint)}</p>}
        {children(form)}
        <button className="button" name="task" value={task}>
          {say(title)}
        </button>
      </form>
    </details>
  );
}

interface SecurityProps extends AccountFrame {
  form: FormState;
  hasFactor: boolean;
  sessions: OwnSession[];
}

export function SecurityPage({ form: refused, hasFactor, sessions, ...frame }: SecurityProps): ReactElement {
  const { say, to } = useSite();
  return (
    <AccountLayout {...frame} place="security">
      <Task task="password" title={labels.changePassword} hint={labels.endsSessions} refused={refused}>
        {(form) => (
          <>
            <PasswordField form={form} name="oldPassword" />
            <NewPasswordFields form={form} />
          </>
        )}
      </Task>
      <Task task="handle" title={labels.changeHandle} refused={refused}>
        {(form) => (
          <>
            <TextField form={form} name="handle" label={labels.newHandle} type="email" autoComplete="email" required />
            <PasswordField form={form} />
          </>
        )}
      </Task>
      <Task
        task={hasFactor ? 'off' : 'on'}
        title={hasFactor ? secondFactorLabels.turnOff : secondFactorLabels.turnOn}
        hint={hasFactor ? secondFactorLabels.isOn : secondFactorLabels.why}
        refused={refused}
      >
        {(form) => (
          <>
            <PasswordField form={form} />
            {hasFactor && <CodeField form={form} />}
          </>
        )}
      </Task>
      <h2>{say(labels.sessions)}</h2>
      <form className="sessions" method="post" action={to(accountPaths.security)}>
        <input type="hidden" name="task" value="session" />
        {sessions.map(({ id, agent, isThisOne, last_active }) => (
          <p key={id} className="account-actions">
            {browserName(agent)}
            <span className="minor">
              {say(isThisOne ? labels.thisOne : labels.lastUsed(formatInstant(last_active)))}
            </span>
            {!isThisOne && (
              <button className="link" name="session" value={id}>
                {say(siteLabels.logOut)}
              </button>
            )}
          </p>
        ))}
      </form>
    </AccountLayout>
  );
}
