import { Badge, Button, Popover, Stack } from '@mantine/core';
import { NO_FILTER, passes } from '@presshaus/shared/features/production/job-filter';
import { planFields, resourceFields } from '@presshaus/shared/features/production/labels';
import { divisionsOf, type ResourceRow } from '@presshaus/shared/features/production/resource';
import { IconFilter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { ChecklistField, choicesOf, SelectField, SwitchField } from '../../kit/fields/basic-fields';
import { kitLabels } from '../../kit/labels';
import { labels, orderKindLabels } from './labels';
import type { FilterState } from './use-production';

interface JobFiltersProps extends FilterState {
  resources: readonly ResourceRow[];
  children?: ReactNode;
}

/** Filters are remembered, so the button always says how many are set. */
export function JobFilters({ filter, setFilter, resources, children }: JobFiltersProps): ReactNode {
  const t = useText();
  const count = [filter.division, filter.type, filter.resources.length, filter.finished].filter(Boolean).length;
  const divisions = divisionsOf(resources);
  const inDivision = resources.filter((row) => passes(row, { ...filter, resources: [] }));
  return (
    <Popover position="bottom-end" width={340} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant={count > 0 ? 'light' : 'default'}
          px="sm"
          leftSection={<IconFilter size={16} />}
          rightSection={count > 0 && <Badge variant="filled">{count}</Badge>}
        >
          {t(kitLabels.filters)}
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah="70dvh" style={{ overflowY: 'auto' }}>
        <Stack gap="sm">
          {divisions.length > 0 && (
            <SelectField
              label={resourceFields.division}
              value={filter.division}
              choices={[['', kitLabels.all], ...divisions.map((name) => [name, name] as const)]}
              onChange={(division) => setFilter({ division, resources: [] })}
            />
          )}
          {resources.length > 0 && (
            <ChecklistField
              label={planFields.resources}
              value={filter.resources}
              choices={inDivision.map(({ id, data }) => [id, data.title])}
              onChange={(chosen) => setFilter({ resources: chosen })}
            />
          )}
          <SelectField
            label={labels.type}
            value={filter.type}
            choices={[['', kitLabels.all], ...choicesOf(orderKindLabels)]}
            onChange={(type) => setFilter({ type })}
          />
          <SwitchField
            label={labels.finished}
            value={filter.finished}
            onChange={(finished) => setFilter({ finished })}
          />
          {children}
          <Button variant="subtle" size="compact-sm" mr="auto" onClick={() => setFilter(NO_FILTER)}>
            {t(labels.resetFilters)}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
