const BARS = '▁▂▃▄▅▆▇█';

export function sparkline(values: readonly number[]): string {
  const lowest = Math.min(...values);
  const span = Math.max(...values) - lowest || 1;
  return values.map((value) => BARS[Math.round(((value - lowest) / span) * (BARS.length - 1))]).join('');
}

export function bar(share: number, width: number): [filled: string, empty: string] {
  const filled = Math.floor(Math.max(0, Math.min(1, share)) * width);
  return ['█'.repeat(filled), '░'.repeat(width - filled)];
}
