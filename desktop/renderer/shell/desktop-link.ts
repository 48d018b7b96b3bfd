import { spotlight } from '@mantine/spotlight';
import { visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { use, useEffect } from 'react';
import { useNavigate } from 'react-router';
import { useDesktopEvents } from '../data/desktop-events';
import { useIsLoading, useOutbox, useUnsentFiles, useWorkspace } from '../data/hooks';
import { currentLanguage, useLanguage } from '../data/language';
import { bridge } from '../data/server';
import { FeaturesContext } from '../kit/feature';
import { shellLabels } from './labels';

/** What comes in from customers, and is worth a notification. */
const ANNOUNCED: readonly AnyEntity[] = [shopOrder, visitorMessage];

/** After a weekend, the rest is on the overview. */
const MAX_AT_ONCE = 3;

/** Joins the back office to the desktop app's window. It renders nothing, and only there. */
export function DesktopLink(): null {
  const navigate = useNavigate();
  const language = useLanguage();
  const unsent = useOutbox().filter(({ refusal }) => !refusal).length + useUnsentFiles().length;
  useEffect(() => void bridge?.report({ unsent, language }), [unsent, language]);
  useArrivalNotices();

  useDesktopEvents((event) => {
    if (event.kind === 'open') void navigate(event.path);
    else if (event.kind === 'back' || event.kind === 'forward') history[event.kind]();
    else if (event.kind === 'search') spotlight.open();
    // A screen with a PDF prints that instead.
    else if (event.kind === 'print' && !document.querySelector('[data-prints]')) print();
  });
  return null;
}

function useArrivalNotices(): void {
  const { replica } = useWorkspace();
  const features = use(FeaturesContext);
  const isLoading = useIsLoading();

  useEffect(() => {
    if (isLoading) return;
    const places = features.flatMap(({ records = [] }) => records).filter(({ entity }) => ANNOUNCED.includes(entity));
    const stops = places.map(({ entity, path }) => {
      let rows = replica.view.rows(entity);
      const known = new Set(rows.map(({ id }) => id));
      return replica.changed.subscribe(() => {
        if (rows === replica.view.rows(entity)) return;
        rows = replica.view.rows(entity);
        const fresh = rows.filter(({ id }) => !known.has(id));
        for (const { id } of fresh) known.add(id);
        const title = shellLabels.arrived(entity.name)[currentLanguage()];
        for (const { id, data } of fresh.filter(({ created }) => created.by !== replica.actor.id).slice(-MAX_AT_ONCE)) {
          void bridge?.notify({ title, body: entity.title(data), path: path(id) });
        }
      });
    });
    return () => stops.forEach((stop) => stop());
  }, [replica, features, isLoading]);
}
