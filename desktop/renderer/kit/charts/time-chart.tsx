import { Group, Switch, Text } from '@mantine/core';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { Hint } from '../page';
import { SmallTable } from '../small-table';
import { chartLabels } from './labels';
import type { PlotProps } from './time-plot';

/** The chart library is large, so it loads with the first chart that is shown. */
const TimePlot = lazy(async () => ({ default: (await import('./time-plot')).TimePlot }));
const HEIGHT = 280;

interface TimeChartProps extends Pick<PlotProps, 'points' | 'format'> {
  name: Label;
  /** For the axis, where there is less room. */
  formatBriefly?: (value: number) => string;
}

/** One figure over time, beside that of the period before if the points have it. The table shows the same. */
export function TimeChart({ name, points, format, formatBriefly = format }: TimeChartProps): ReactNode {
  const t = useText();
  const [isTable, setTable] = useState(false);
  if (points.every(({ value, before }) => !value && !before)) return <Hint>{t(chartLabels.nothing)}</Hint>;
  const compares = points.some(({ before }) => before !== undefined);
  type Point = (typeof points)[number];
  const figure = (
    label: Label,
    key: 'value' | 'before',
  ): { label: Label; align: 'end'; cell: (point: Point) => string } => ({
    ...{ label, align: 'end' },
    cell: (point) => (point[key] === undefined ? '' : format(point[key])),
  });
  return (
    <>
      {isTable ? (
        <SmallTable
          items={points}
          keyOf={({ label }) => label}
          columns={[
            { label: chartLabels.period, cell: ({ label }) => label },
            figure(name, 'value'),
            ...(compares ? [figure(chartLabels.before, 'before')] : []),
          ]}
        />
      ) : (
        <div role="img" aria-label={t(name)} style={{ height: HEIGHT }}>
          <Suspense>
            <TimePlot
              {...{ points, format, formatBriefly }}
              height={HEIGHT}
              name={t(name)}
              nameBefore={compares ? t(chartLabels.before) : undefined}
            />
          </Suspense>
        </div>
      )}
      <Group justify="space-between">
        <Text size="xs" c="dimmed">
          {compares && !isTable && `┄ ${t(chartLabels.before)}`}
        </Text>
        <Switch size="xs" label={t(chartLabels.asTable)} checked={isTable} onChange={() => setTable(!isTable)} />
      </Group>
    </>
  );
}
