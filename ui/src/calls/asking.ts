// The way from the conversation to a call that waits for the person.

import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { focusOn } from '@/kit/focus';

/** While it is sought, the list of calls scrolls to the question, which may not be drawn yet. */
export const useSought = create<boolean>(() => false);

export function goToQuestion() {
  useSought.setState(true);
}

/** The ref of a question. It takes the focus as a whole, so that a second Enter agrees to nothing. */
export function useQuestionRef<T extends HTMLElement>() {
  const question = useRef<T>(null);
  const isSought = useSought();
  useEffect(() => {
    if (!question.current || !useSought.getState()) return;
    focusOn(question.current);
    useSought.setState(false);
  }, [isSought]);
  return question;
}
