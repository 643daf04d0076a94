// Findings, changes and trials, as sentences.

import { t } from 'i18next';
import type { Change, Trial, Verdict, Warning } from '@/api/types';
import { toolName } from '@/kit/format';

export const quoted = (text: string) => t('fixing.quoted', { text });

const toolOf = (change: Change) => ({ tool: 'tool' in change ? toolName(change.tool) : '' });

export function findingInWords(warning: Warning): string {
  switch (warning.type) {
    case 'overlap':
      return t('fixing.finding.overlap', { tool: toolName(warning.tool), other: toolName(warning.other) });
    case 'crowded':
      return t('fixing.finding.crowded', { toolTokens: warning.toolTokens, contextTokens: warning.contextTokens });
    case 'sequential':
      return t('fixing.finding.sequential', { first: toolName(warning.first), second: toolName(warning.second) });
    case 'emptyClaim':
      return t('fixing.finding.emptyClaim', { claim: warning.claim });
    default:
      return t(`fixing.finding.${warning.type}`, { tool: toolName(warning.tool) });
  }
}

/** "Untick Search web". */
export const changeToMake = (change: Change) => t(`fixing.change.${change.type}`, toolOf(change));

/** "Search web was unticked". */
export function changeMade(change: Change): string {
  return change.type === 'describe' && change.dropped.length > 0
    ? t('fixing.when.stopMentioning', { ...toolOf(change), words: change.dropped.map(quoted) })
    : t(`fixing.when.${change.type}`, toolOf(change));
}

export function trialInWords({ change, verdict }: Trial, { passed: before, runs }: Verdict): string {
  const [when, after] = [changeMade(change), verdict.passed];
  if (runs === 1) return t(after > before ? 'fixing.report.becameRight' : 'fixing.report.stayedWrong', { when });
  return t(after === before ? 'fixing.report.stayed' : 'fixing.report.became', { before, after, runs, when });
}
