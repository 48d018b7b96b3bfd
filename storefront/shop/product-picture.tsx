import type { Offer } from '@presshaus/shared/features/catalog/offer';
import type { ReactElement } from 'react';
import { Picture } from '../ui/picture';

type Wine = NonNullable<Offer['wine']>;

const FLUTE = 'M140 28h20v70c0 48 27 76 27 122v140q0 10-10 10h-54q-10 0-10-10V220c0-46 27-74 27-122z';
const SHOULDERED = 'M139 36h22v76c0 22 30 22 30 62v186q0 10-10 10h-62q-10 0-10-10V174c0-40 30-40 30-62z';
const HEAVY =
  'M138 26q12-8 24 0v22l-1 44c0 46 34 70 34 122v146q0 10-10 10h-70q-10 0-10-10V214c0-52 34-76 34-122l-1-44z';

const LOOKS: Record<Wine['style'], { shape: string; top: number; glass: string; backdrop: string }> = {
  white: { shape: FLUTE, top: 28, glass: '#77803a', backdrop: '#e9e8d2' },
  red: { shape: SHOULDERED, top: 36, glass: '#2c1a1d', backdrop: '#ecdcd4' },
  rose: { shape: FLUTE, top: 28, glass: '#e59a86', backdrop: '#f6e4dc' },
  sparkling: { shape: HEAVY, top: 21, glass: '#26382a', backdrop: '#e3e6dc' },
  sweet: { shape: SHOULDERED, top: 36, glass: '#cf9433', backdrop: '#f4e6c8' },
};

const ACCENTS = ['#6d1f31', '#35503a', '#a67c2e', '#2f4458', '#9a4a2c'];
const LABEL_LETTERS = 12;

/** The same title always gets the same colour. */
function accentOf(title: string): string | undefined {
  return ACCENTS[Array.from(title).reduce((total, letter) => total + letter.charCodeAt(0), 0) % ACCENTS.length];
}

/** As much of the title as fits on a label. The vintage has a line of its own. */
function labelLines(title: string): string[] {
  const lines: string[] = [];
  for (const word of title.split(/\s+/).filter((part) => !/^\d{4}$/.test(part))) {
    const joined = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && joined.length <= LABEL_LETTERS) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.slice(0, 4);
}

function Bottle({ title, wine }: { title: string; wine: Wine }): ReactElement {
  const { shape, top, glass } = LOOKS[wine.style];
  const accent = accentOf(title);
  const lines = labelLines(title);
  return (
    <>
      <ellipse cx="156" cy="370" rx="58" ry="6" opacity="0.13" />
      <path d={shape} fill={glass} />
      <rect x="137.5" y={top - 1} width="25" height="62" rx="3" fill={accent} />
      <path d={`M137.5 ${top + 50}h25v2h-25z`} fill="#e6cf98" />
      <path d="M123 216v140" stroke="#fff" strokeWidth="5" strokeLinecap="round" opacity="0.22" />
      <path d={`M143 ${top + 5}v62`} stroke="#fff" strokeWidth="2.5" strokeLinecap="round" opacity="0.25" />
      <path d="M116 232h68v112h-68z" fill="#fcf8ee" />
      <circle cx="159" cy="324" r="6" fill="#eeb268" />
      <path d="M116 344v-15q17-9 34-2t34-2v19z" fill={accent} />
      <g textAnchor="middle" fill="#2a211c">
        {lines.map((line, index) => (
          <text
            key={index}
            x="150"
            y={272 - lines.length * 6 + index * 12 + 4}
            fontSize={Math.min(10, Math.floor(110 / line.length))}
          >
            {line}
          </text>
        ))}
        <text x="150" y="306" fontSize="7.5" letterSpacing="1">
          {wine.vintage}
        </text>
      </g>
    </>
  );
}

function Parcel({ title }: { title: string }): ReactElement {
  return (
    <>
      <ellipse cx="154" cy="322" rx="100" ry="7" opacity="0.13" />
      <path d="M72 186h156v136H72z" fill="#cfae7c" />
      <path d="M72 186h156v10H72z" opacity="0.12" />
      <rect x="64" y="156" width="172" height="32" rx="3" fill="#dcc093" />
      <path d="M141 156h18v166h-18z" fill={accentOf(title)} />
      <path
        d="M150 154c-50-4-54-44-30-40 14 2 24 22 30 40 6-18 16-38 30-40 24-4 20 36-30 40z"
        fill="none"
        stroke={accentOf(title)}
        strokeWidth="7"
        strokeLinejoin="round"
      />
    </>
  );
}

/** Without a photograph, a drawn bottle or parcel, which says nothing that the text beside it does not. */
export function ProductPicture({
  title,
  wine,
  picture,
}: Pick<Offer, 'title' | 'wine'> & Partial<Pick<Offer, 'picture'>>): ReactElement {
  if (picture) {
    return (
      <div className="picture photo">
        <Picture picture={picture} sizes="(min-width: 48rem) 25vw, 50vw" />
      </div>
    );
  }
  return (
    <svg
      className="picture"
      viewBox="0 0 300 400"
      style={{ background: wine ? LOOKS[wine.style].backdrop : '#ece5d8' }}
      aria-hidden="true"
    >
      <circle cx="150" cy="210" r="118" fill="#fff" opacity="0.38" />
      {wine ? <Bottle title={title} wine={wine} /> : <Parcel title={title} />}
    </svg>
  );
}
