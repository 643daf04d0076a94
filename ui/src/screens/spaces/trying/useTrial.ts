import { useState } from 'react';
import { call, type Params } from '@/api/backend';
import type { Tool } from '@/api/types';
import type { Filled } from '@/calls/questionFields';
import { useRehearsal } from '@/rehearsal/useRehearsal';
import { argumentFields, argumentsOf, isMalformed } from './argumentFields';

export type Trial = ReturnType<typeof useTrial>;

/** One tool's form, and the call made from it. */
export function useTrial(source: string, tool: Tool | undefined) {
  const fields = argumentFields(tool?.parameters ?? null);
  const [filled, setFilled] = useState<ReadonlyMap<string, Filled>>(new Map());
  const [malformed, setMalformed] = useState<string[]>([]);
  const calling = useRehearsal((params: Params<'tryTool'>) => call('tryTool', params));

  function fill(name: string, value: Filled) {
    setFilled(new Map(filled).set(name, value));
    setMalformed(malformed.filter((other) => other !== name));
  }

  function run() {
    if (!tool || calling.isPending) return;
    const wrong = fields.filter((field) => isMalformed(field, filled.get(field.name) ?? field.initial));
    setMalformed(wrong.map(({ name }) => name));
    if (wrong.length === 0) calling.start({ source, tool: tool.id, arguments: argumentsOf(fields, filled) });
  }

  function reset() {
    setFilled(new Map());
    setMalformed([]);
    calling.reset();
  }

  return { fields, filled, malformed, calling, fill, run, reset };
}
