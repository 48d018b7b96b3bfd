import { useMediaQuery } from '@mantine/hooks';

/** The width below which kit.css lays pages out for a phone. */
export function useIsPhone(): boolean {
  return useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
}
