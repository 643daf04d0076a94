import { useQuery } from '@tanstack/react-query';
import { backendQuery } from '@/api/queries';

/** The link to a real robot's camera and sound. No notice says when it is let go, so each new viewer asks afresh. */
export const useSenses = () => useQuery({ ...backendQuery('senses'), gcTime: 0, refetchOnMount: 'always' }).data;
