import { TextInput, type TextInputProps } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';

interface SearchInputProps extends Pick<TextInputProps, 'flex' | 'maw' | 'maxLength'> {
  label?: Text;
  value: string;
  onChange: (words: string) => void;
}

export function SearchInput({ label = kitLabels.search, onChange, ...input }: SearchInputProps): ReactNode {
  const name = useText()(label);
  return (
    <TextInput
      type="search"
      maw={320}
      aria-label={name}
      placeholder={name}
      leftSection={<IconSearch size={16} />}
      onChange={({ target }) => onChange(target.value)}
      {...input}
    />
  );
}
