import './production.css';
import { productionLabels } from '@presshaus/shared/features/production/labels';
import { fontColorOf, type Resource } from '@presshaus/shared/features/production/resource';
import type { Job } from '@presshaus/shared/features/production/schedule';
import type { CSSProperties, ReactNode } from 'react';
import { useText, type Translate } from '../../data/language';

const UNASSIGNED_COLOR = '#8a837c';

export const colorOf = ({ resources }: Job): string => resources[0]?.data.color ?? UNASSIGNED_COLOR;

/** For the stripe of a card. */
export const jobStyle = (job: Job): CSSProperties => ({ '--job-color': colorOf(job) }) as CSSProperties;

export function placeOf(t: Translate, { resources }: Pick<Job, 'resources'>): string {
  return resources.map(({ data }) => data.title).join(', ') || t(productionLabels.unassigned);
}

/** Without a resource, it says that there is none. */
export function ResourceTag({ resource }: { resource?: Resource | undefined }): ReactNode {
  const t = useText();
  return (
    <span className="resource-tag" style={resource && { background: resource.color, color: fontColorOf(resource) }}>
      {resource?.title ?? t(productionLabels.unassigned)}
    </span>
  );
}
