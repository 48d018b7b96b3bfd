import { Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { inputProps, type FieldLook, type FieldProps } from './field-props';

export interface Suggestion {
  id: string;
  label: string;
  detail?: string;
}

interface SuggestFieldProps extends FieldProps<string>, FieldLook {
  suggest: (typed: string) => Suggestion[];
  onPick: (id: string) => void;
  /** Enter takes the first suggestion. Without this, it takes one only after an arrow key, and the text stays free. */
  picksFirst?: boolean;
  icon?: ReactNode;
  /** Inside a popover, which would close on a click into a list that lies outside it. */
  inPlace?: boolean;
}

/** A text field that offers records while it is typed in. */
export function SuggestField({ suggest, onPick, picksFirst, icon, inPlace, ...field }: SuggestFieldProps): ReactNode {
  const t = useText();
  const combobox = useCombobox();
  const [suggestions, setSuggestions] = useState<Suggestion[]>([]);

  const offer = (found: Suggestion[]): void => {
    if (found.length + suggestions.length === 0) return;
    setSuggestions(found);
    combobox.resetSelectedOption();
    if (found.length > 0) combobox.openDropdown();
    else combobox.closeDropdown();
  };
  const pick = (id: string): void => {
    offer([]);
    onPick(id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [first] = suggestions;
    if (event.key !== 'Enter' || !picksFirst || !first || combobox.getSelectedOptionIndex() >= 0) return;
    event.preventDefault();
    pick(first.id);
  };

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={pick}
      keepMounted={false}
      withinPortal={!inPlace}
      position="bottom-start"
      width={420}
      shadow="md"
    >
      <Combobox.Target withKeyboardNavigation={suggestions.length > 0}>
        <TextInput
          {...inputProps(t, field)}
          leftSection={icon}
          value={field.value}
          onChange={({ target }) => {
            field.onChange(target.value);
            offer(target.value.trim() ? suggest(target.value) : []);
          }}
          onKeyDown={onKeyDown}
          onBlur={() => offer([])}
        />
      </Combobox.Target>
      <Combobox.Dropdown maw="92vw" hidden={suggestions.length === 0}>
        <Combobox.Options aria-label={t(field.label)}>
          {suggestions.map(({ id, label, detail }) => (
            <Combobox.Option key={id} value={id}>
              <Group justify="space-between" wrap="nowrap">
                <Text inherit truncate>
                  {label}
                </Text>
                <Text size="xs" flex="none">
                  {detail}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
