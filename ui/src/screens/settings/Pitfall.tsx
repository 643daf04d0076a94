import { useQuery } from '@tanstack/react-query';
import { backendQuery } from '@/api/queries';
import type { ModelChoice } from '@/api/types';
import { ProblemNote } from '@/kit/ProblemNote';

const ON_THIS_COMPUTER = /^(https?:\/\/)?(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i;
const LOCAL_SERVERS: ModelChoice['provider'][] = ['ollama', 'lmStudio', 'llamaCpp'];

/** What a local server would silently get wrong. That it does not answer is for the connection test to say. */
export function Pitfall({ model }: { model: ModelChoice }) {
  const enabled = LOCAL_SERVERS.includes(model.provider) || ON_THIS_COMPUTER.test(model.endpoint);
  const { data: pitfall } = useQuery({ ...backendQuery('modelPitfall', { model }), enabled, gcTime: 0 });
  return pitfall && <ProblemNote tone="warn" role="status" problem={pitfall} />;
}
