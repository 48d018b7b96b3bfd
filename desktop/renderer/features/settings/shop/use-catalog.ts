import { catalogOf, type Catalog } from '@presshaus/shared/features/catalog/catalog';
import { useReplica } from '../../../data/hooks';

export function useCatalog(): Catalog {
  return useReplica(({ view }) => catalogOf({ all: (entity) => view.rows(entity) }));
}
