import { Group, Kbd, Stack, Text, Title } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { useActor } from '../data/hooks';
import { useText, type Translate } from '../data/language';
import { Dialog } from '../kit/dialog';
import { FeaturesContext, screensFor, type Shortcuts } from '../kit/feature';
import { keyLabels, shortcutLabels as labels } from './labels';

const isApple = /Mac|iPad|iPhone/.test(navigator.userAgent);

const SYMBOLS: Partial<Record<string, string>> = isApple ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : {};

/** As it is printed on the user's keyboard. */
export function keyName(key: string, t: Translate): string {
  return SYMBOLS[key] ?? (key in keyLabels ? t(keyLabels[key as keyof typeof keyLabels]) : key);
}

const BUILT_IN: Shortcuts[] = [
  {
    title: labels.everywhere,
    keys: [
      ['Mod K', labels.search],
      ['Mod P', labels.print],
      ['Esc', labels.closeDialog],
      ['?', labels.showSheet],
    ],
  },
  {
    title: labels.inDocument,
    keys: [
      ['Enter', labels.addLine],
      ['Alt ↑ ↓', labels.moveLine],
      ['Alt Delete', labels.removeLine],
      ['Mod Enter', labels.issue],
    ],
  },
];

/** F1 works inside a field too, where a question mark is text. */
export function asksForShortcuts({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
  return key === 'F1' || (key === '?' && !isTyping && !ctrlKey && !metaKey);
}

export function ShortcutsSheet({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const actor = useActor();
  const added = use(FeaturesContext).flatMap((feature) =>
    screensFor(actor, feature).length > 0 ? (feature.shortcuts ?? []) : [],
  );
  return (
    <Dialog title={t(labels.title)} onClose={onClose}>
      {[...BUILT_IN, ...added].map(({ title, keys }) => (
        <Stack key={title.en} gap={6}>
          <Title order={3}>{t(title)}</Title>
          {keys.map(([combination, effect]) => (
            <Group key={combination} justify="space-between" wrap="nowrap">
              <Text size="sm">{t(effect)}</Text>
              <Group gap={4} wrap="nowrap" flex="none">
                {combination.split(' ').map((key) => (
                  <Kbd key={key}>{keyName(key, t)}</Kbd>
                ))}
              </Group>
            </Group>
          ))}
        </Stack>
      ))}
    </Dialog>
  );
}
