import { UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconFoldUp, IconFoldDown } from '@tabler/icons-react';
import { use, useId, useMemo, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useActor } from '../data/hooks';
import { useText } from '../data/language';
import { useObserved } from '../data/observable';
import { switches } from '../data/switches';
import { FeaturesContext } from '../kit/feature';
import { shellLabels } from './labels';
import { areasFor, entryAt, type Area, type MenuEntry } from './menu';

/** So few entries are taken in at a glance, and need no folding. */
const FEW = 12;

/** One area is open at a time: the one that the user is in, or the one that they last unfolded. */
export function Navigation({ onChoose }: { onChoose: () => void }): ReactNode {
  const t = useText();
  const [actor, features] = [useActor(), use(FeaturesContext)];
  const areas = useMemo(() => areasFor(actor, features), [actor, features]);
  const active = entryAt(useLocation().pathname, areas);
  const here = areas.find(({ entries }) => active && entries.includes(active))?.key;
  const [choice, setChoice] = useState({ at: active?.to, open: here });
  if (active && choice.at !== active.to) setChoice({ at: active.to, open: here });
  const canFold = areas.flatMap(({ entries }) => entries).length > FEW;
  const showsAll = useObserved(switches.allAreas) || !canFold;

  const link = (entry: MenuEntry, hasIcon: boolean): ReactNode => (
    <UnstyledButton
      key={entry.to}
      component={Link}
      to={entry.to}
      className="nav-row"
      aria-current={entry === active ? 'page' : undefined}
      onClick={onChoose}
    >
      {hasIcon && <entry.icon size={17} stroke={1.7} />}
      <span>{t(entry.label)}</span>
    </UnstyledButton>
  );
  const FoldIcon = showsAll ? IconFoldUp : IconFoldDown;

  return (
    <div className="nav-areas">
      {areas.map((area) => {
        const { key, group, entries } = area;
        if (!group || (entries.length === 1 && !showsAll)) return entries.map((entry) => link(entry, true));
        if (showsAll) {
          return (
            <div key={key} role="group" aria-label={t(group)}>
              <div className="nav-heading">{t(group)}</div>
              {entries.map((entry) => link(entry, true))}
            </div>
          );
        }
        const isOpen = choice.open === key;
        const toggle = (): void => setChoice({ ...choice, open: isOpen ? undefined : key });
        return (
          <FoldingArea key={key} area={area} title={t(group)} isOpen={isOpen} isHere={key === here} toggle={toggle}>
            {entries.map((entry) => link(entry, false))}
          </FoldingArea>
        );
      })}
      {canFold && (
        <UnstyledButton className="nav-row nav-all" onClick={() => switches.allAreas.set(!showsAll)}>
          <FoldIcon size={17} stroke={1.7} />
          <span>{t(showsAll ? shellLabels.foldAreas : shellLabels.unfoldAreas)}</span>
        </UnstyledButton>
      )}
    </div>
  );
}

interface FoldingAreaProps {
  area: Area;
  title: string;
  isOpen: boolean;
  isHere: boolean;
  toggle: () => void;
  children: ReactNode;
}

function FoldingArea({ area, title, isOpen, isHere, toggle, children }: FoldingAreaProps): ReactNode {
  const id = useId();
  return (
    <div>
      <UnstyledButton
        className="nav-row"
        aria-expanded={isOpen}
        aria-controls={id}
        data-here={isHere || undefined}
        onClick={toggle}
      >
        <area.icon size={17} stroke={1.7} />
        <span>{title}</span>
        <IconChevronRight className="nav-chevron" size={14} />
      </UnstyledButton>
      <div id={id} role="group" aria-label={title} className="nav-entries" hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}
