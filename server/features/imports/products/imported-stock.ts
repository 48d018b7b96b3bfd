import { derivedId, newId, uuidFrom } from '@presshaus/shared/kernel/ids';

const KIND = 'import';

/** With a name, repeating the step writes the same movement. */
export const importMovementId = (name?: string): string => derivedId(KIND, name ? uuidFrom(name) : newId());

/** Any other movement shows that a product is in use. */
export const isImportMovement = (id: string): boolean => id.startsWith(`${KIND}:`);
