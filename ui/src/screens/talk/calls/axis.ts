export interface Span {
  start: number;
  end: number;
}

export interface Axis {
  lengthMs: number;
  /** Where each span lies, in fractions of the axis. */
  bars: { offset: number; width: number }[];
  /** The most spans that were running at one moment. */
  mostAtOnce: number;
}

/** Lays spans on one time axis, from the first start to the last end. */
export function shareAxis(spans: Span[]): Axis {
  const origin = Math.min(...spans.map(({ start }) => start));
  const lengthMs = Math.max(1, ...spans.map(({ end }) => end - origin));
  const runningAt = (moment: number) =>
    spans.filter(({ start, end }) => start === moment || (start < moment && moment < end));
  return {
    lengthMs,
    bars: spans.map(({ start, end }) => ({ offset: (start - origin) / lengthMs, width: (end - start) / lengthMs })),
    mostAtOnce: Math.max(...spans.map(({ start }) => runningAt(start).length)),
  };
}
