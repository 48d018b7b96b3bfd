import { config, CONFIG_ID, DEFAULT_CONFIG, type Config } from '@presshaus/shared/features/settings/config';
import { useRow } from '../../data/hooks';

/** The defaults stand in until the first sync has brought the settings. */
export function useConfig(): Config {
  return useRow(config, CONFIG_ID)?.data ?? DEFAULT_CONFIG;
}
