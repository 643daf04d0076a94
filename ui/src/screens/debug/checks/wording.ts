// Checks and their faults, as sentences.

import { t } from 'i18next';
import type { Check, JsonValue, Verdict } from '@/api/types';
import { plainName, toolName } from '@/kit/format';
import { quoted } from '../fixing/wording';
import { argumentsFor } from './arguments';
import { isSame } from './tools';

function valueInWords(value: JsonValue | undefined): string {
  if (value === undefined) return t('checks.fault.nothing');
  return typeof value === 'string' ? quoted(value) : JSON.stringify(value);
}

export function argumentsInWords(values: Record<string, JsonValue>): string {
  return Object.entries(values)
    .map(([name, value]) => `${plainName(name)}: ${valueInWords(value)}`)
    .join(', ');
}

export function checkInWords(check: Check): string {
  const tools = check.expect.map((id) => {
    const [tool, values] = [toolName(id), argumentsInWords(argumentsFor(check, id))];
    return values ? t('checks.withArguments', { tool, values }) : tool;
  });
  if (tools.length === 0) return t('checks.expectsNone');
  const forbidden = check.forbid.length > 0 ? [t('checks.forbids', { tools: check.forbid.map(toolName) })] : [];
  return [t('checks.expects', { tools }), ...forbidden].join(', ');
}

export function faultsInWords({ check, sample, faults }: Verdict): string[] {
  return faults.map((fault) => {
    const tool = toolName(fault.tool);
    if (fault.type !== 'wrongArgument') return t(`checks.fault.${fault.type}`, { tool });
    return t('checks.fault.wrongArgument', {
      tool,
      name: plainName(fault.name),
      given: valueInWords(sample.calls.find((call) => isSame(call.tool, fault.tool))?.arguments[fault.name]),
      wanted: valueInWords(argumentsFor(check, fault.tool)[fault.name]),
    });
  });
}
