// Prometheus's text format, version 0.0.4. prom-client would write it too, but loading that adds about 60 ms and 12 MB
// to the start of a monitored server.

export const CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

export interface Sample {
  value: number;
  /** Always words of our own, which need no escaping and are few. Never anything from a request. */
  labels?: Record<string, string | number>;
  /** Such as a histogram's `_bucket`. */
  suffix?: string;
}

export interface Metric {
  name: string;
  type: 'counter' | 'gauge' | 'histogram';
  help: string;
  samples: Sample[];
}

const metricOf =
  (type: Metric['type']) =>
  /** A figure that is not known has no sample. */
  (name: string, help: string, figure: number | Sample[] | undefined): Metric => ({
    name,
    type,
    help,
    samples: typeof figure === 'number' ? [{ value: figure }] : (figure ?? []),
  });

export const counter = metricOf('counter');
export const gauge = metricOf('gauge');
export const histogram = metricOf('histogram');

export function expose(metrics: readonly Metric[]): string {
  const lines = metrics.flatMap(({ name, type, help, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${type}`,
    ...samples.map(({ value, labels = {}, suffix = '' }) => {
      const pairs = Object.entries(labels).map(([label, text]) => `${label}="${text}"`);
      return `${name}${suffix}${pairs.length > 0 ? `{${pairs.join()}}` : ''} ${value}`;
    }),
  ]);
  return `${lines.join('\n')}\n`;
}
