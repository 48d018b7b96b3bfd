import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import type { BlockContents, Teaser } from '@presshaus/shared/features/content/views';
import type { ReactElement } from 'react';
import { Picture } from '../../ui/picture';
import { useSite } from '../../ui/site-context';
import { blockLabels } from '../labels';
import { PhoneLink } from '../layout';

interface Headed {
  heading: 'h2' | 'h3';
}

const CARD_WIDTH = '(min-width: 48rem) 33vw, 100vw';

export function TeaserLine({ when, dateTime, note, cancelled }: Teaser): ReactElement {
  const { say } = useSite();
  return (
    <p className="eyebrow">
      {cancelled && <strong className="badge">{say(blockLabels.cancelled)}</strong>}{' '}
      <time dateTime={dateTime}>{when}</time>
      {note && ` · ${note}`}
    </p>
  );
}

function Teasers({ teasers, heading: Heading }: BlockContents['news'] & Headed): ReactElement {
  const { to } = useSite();
  return (
    <ul className="cards">
      {teasers.map((teaser) => (
        <li key={teaser.href}>
          {teaser.picture && <Picture picture={teaser.picture} sizes={CARD_WIDTH} />}
          <TeaserLine {...teaser} />
          <Heading>
            <a href={to(teaser.href)}>{teaser.title}</a>
          </Heading>
          <p>{teaser.summary}</p>
        </li>
      ))}
    </ul>
  );
}

export function News(props: BlockContents['news'] & Headed): ReactElement {
  const { say } = useSite();
  return props.teasers.length > 0 ? <Teasers {...props} /> : <p>{say(blockLabels.noNews)}</p>;
}

export function Events(props: BlockContents['events'] & Headed): ReactElement {
  const { say } = useSite();
  return (
    <>
      {props.teasers.length > 0 ? <Teasers {...props} /> : <p>{say(blockLabels.noEvents)}</p>}
      <a href={sitePaths.eventsFile}>{say(blockLabels.allToCalendar)}</a>
    </>
  );
}

export function Persons({ persons, heading: Heading }: BlockContents['persons'] & Headed): ReactElement {
  return (
    <ul className="cards persons">
      {persons.map(({ id, name, role, text, picture, email, phone }) => (
        <li key={id}>
          {picture && <Picture picture={picture} sizes={CARD_WIDTH} />}
          {role && <p className="eyebrow">{role}</p>}
          <Heading>{name}</Heading>
          {text && <p className="typed">{text}</p>}
          {phone && <PhoneLink phone={phone} />}
          {email && <a href={`mailto:${email}`}>{email}</a>}
        </li>
      ))}
    </ul>
  );
}

export function FileList({ files }: BlockContents['downloads']): ReactElement {
  return (
    <ul className="files">
      {files.map(({ label, href, detail }, index) => (
        <li key={index}>
          <a href={href} download>
            {label}
          </a>
          <span className="minor">{detail}</span>
        </li>
      ))}
    </ul>
  );
}
