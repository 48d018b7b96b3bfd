import { ActionIcon, Button } from '@mantine/core';
import type { Config } from '@presshaus/shared/features/settings/config';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Text } from '@presshaus/shared/kernel/labels';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import { readField, writeField } from '../../../kit/editor/field-paths';
import type { Editor } from '../../../kit/editor/use-editor';
import type { RowProps } from '../../../kit/fields/rows-field';
import { kitLabels } from '../../../kit/labels';
import { offerUndo } from '../../../kit/notify';
import { Notice, Section } from '../../../kit/page';
import { labels } from './labels';

interface Named {
  uuid: string;
  title: string;
}

interface GroupCardsProps<Group> {
  editor: Editor<Config>;
  path: 'shop.vat.groups' | 'shop.shipping.groups' | 'shop.discount_groups';
  /** The setting that names the group for products without their own. The first group fills it. */
  defaultAt?: 'shop.vat.default_vat_group' | 'shop.shipping.default_shipping_group';
  blank: Omit<Group, keyof Named>;
  whyItStays?: (group: Group) => Text | undefined;
  children: (row: RowProps<Group>) => ReactNode;
}

/** A card for each group in a list of the settings. */
export function GroupCards<Group extends Named>(props: GroupCardsProps<Group>): ReactNode {
  const { editor, path, defaultAt, blank, whyItStays, children } = props;
  const t = useText();
  const [added, setAdded] = useState<string>();
  const [refused, setRefused] = useState<string>();
  const groupsIn = (settings: Config): Group[] => readField(settings, path) as Group[];

  const change = (next: (groups: Group[]) => Group[]): void =>
    editor.change((settings) => {
      const [before, after] = [groupsIn(settings), next(groupsIn(settings))];
      const changed = writeField(settings, path, after);
      return defaultAt && before.length === 0 ? writeField(changed, defaultAt, after[0]?.uuid ?? '') : changed;
    });
  const add = (): void => {
    const group = { ...blank, uuid: newId(), title: t(labels.newGroup) } as Group;
    setAdded(group.uuid);
    change((groups) => [...groups, group]);
  };
  const remove = (group: Group, index: number): void => {
    if (whyItStays?.(group)) return setRefused(group.uuid);
    change((groups) => groups.filter(({ uuid }) => uuid !== group.uuid));
    offerUndo(kitLabels.removed(group.title), () => {
      change((groups) => groups.toSpliced(index, 0, group));
      return editor.flush();
    });
  };
  const rowOf = (entry: Group, index: number): RowProps<Group> => {
    const set = (changes: Partial<Group>): void =>
      change((groups) => groups.map((group) => (group.uuid === entry.uuid ? { ...group, ...changes } : group)));
    const problemAt = (key: string): Text | undefined => editor.problemAt(`${path}.${index}.${key}`);
    return {
      ...{ entry, set, problemAt, isNew: entry.uuid === added },
      field: (key, label) => ({
        ...{ label, value: entry[key], problem: problemAt(key) },
        onChange: (next) => set({ ...entry, [key]: next }),
      }),
    };
  };

  return (
    <>
      {groupsIn(editor.value).map((group, index) => {
        const reason = group.uuid === refused && whyItStays?.(group);
        const removeButton = (
          <ActionIcon
            variant="default"
            aria-label={t(labels.removeGroup(group.title))}
            onClick={() => remove(group, index)}
          >
            <IconTrash size={16} />
          </ActionIcon>
        );
        return (
          <Section key={group.uuid} title={group.title || t(labels.newGroup)} actions={removeButton}>
            {reason && <Notice tone="problem">{t(reason)}</Notice>}
            {children(rowOf(group, index))}
          </Section>
        );
      })}
      <Button variant="default" mr="auto" leftSection={<IconPlus size={16} />} onClick={add}>
        {t(labels.addGroup)}
      </Button>
    </>
  );
}
