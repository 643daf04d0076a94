import { useQuery } from '@tanstack/react-query';
import { backendQuery } from '@/api/queries';

/** Servers come and go without a notice, so each screen looks again. It looks on this computer only. */
export const useNearby = () => useQuery({ ...backendQuery('modelsNearby'), staleTime: 0 });
