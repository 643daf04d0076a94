import { create } from 'zustand';

/** How far the built-in model is through tools that are new to it. Null while it reads none. */
export const useReading = create<{ done: number; total: number } | null>(() => null);

export function receiveReading(done: number, total: number) {
  useReading.setState(done < total ? { done, total } : null, true);
}
