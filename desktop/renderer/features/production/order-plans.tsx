import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { isPending } from '@presshaus/shared/features/production/production-order';
import { quantityInWords } from '@presshaus/shared/features/production/wording';
import { spanInWords } from '@presshaus/shared/kernel/spans';
import { IconCalendarPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../data/language';
import { Hint, Section, sectionButton } from '../../kit/page';
import { paths } from '../paths';
import { cellarLabels, labels } from './labels';
import { productionPaths } from './paths';
import { placeOf } from './resource-tag';
import { useProduction } from './use-production';

/** On an order's page: its plans, and how far the cellar is. `orderKey` is its draft's id, or a shop order's. */
export function OrderPlans({ orderKey }: { orderKey: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { schedule, orders, progressOf } = useProduction();
  const order = orders.get(orderKey);
  const jobs = schedule.jobs
    .filter(({ plan }) => plan.order === orderKey || plan.order === order?.document)
    .sort((a, b) => a.plan.start.localeCompare(b.plan.start));
  if (!order || (!isPending(order) && jobs.length === 0)) return null;

  const planButton = isPending(order) && (
    <Button
      component={Link}
      to={productionPaths.planFor(orderKey)}
      {...sectionButton}
      leftSection={<IconCalendarPlus size={15} />}
    >
      {t(labels.plan)}
    </Button>
  );
  return (
    <Section title={t(labels.production)} actions={planButton}>
      {jobs.length === 0 && <Hint>{t(labels.notPlanned)}</Hint>}
      {jobs.map((job) => {
        const { steps, isDone, quantities } = progressOf(job);
        const ticked = steps.filter(({ ticks }) => ticks.length > 0).length;
        return (
          <div key={job.id}>
            <Group gap="xs">
              <Anchor component={Link} to={paths.plan(job.id)}>
                {job.plan.title}
              </Anchor>
              {isDone && <Badge color="green">{t(cellarLabels.done)}</Badge>}
              {!isDone && ticked > 0 && <Badge color="blue">{t(labels.stepsDone(ticked, steps.length))}</Badge>}
            </Group>
            <Hint>
              {spanInWords(job.plan, language)} · {placeOf(t, job)}
            </Hint>
            {quantities.map(({ id, data }) => (
              <Hint key={id}>{t(cellarLabels.made(quantityInWords(data, language)))}</Hint>
            ))}
            {schedule.warningsOf(job).map(({ text }, index) => (
              <Text key={index} size="sm" className="production-warning">
                {t(text)}
              </Text>
            ))}
          </div>
        );
      })}
    </Section>
  );
}
