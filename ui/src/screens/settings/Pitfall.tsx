import { useQuery } from '@tanstack/react-query';
import { backendQuery } from '@/api/queries';
import type { ModelChoice } from '@/api/types';
import { ProblemNote } from '@/kit/ProblemNote';

/** What a local server would silently get wrong. That it does not answer is for the connection test to say. */
export function Pitfall({ model }: { model: ModelChoice }) {
  const { data: pitfall } = useQuery({ ...backendQuery('modelPitfall', { model }), gcTime: 0 });
  return pitfall && <ProblemNote tone="warn" role="status" problem={pitfall} />;
}
