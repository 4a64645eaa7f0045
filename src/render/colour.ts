export type Rgb = readonly [red: number, green: number, blue: number];

function parseColour(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The colour a fraction of the way along evenly spaced `#rrggbb` stops. */
function along(stops: readonly string[], fraction: number): Rgb {
  const place = fraction * (stops.length - 1);
  const index = Math.min(Math.floor(place), stops.length - 2);
  const [from, to] = [parseColour(stops[index]!), parseColour(stops[index + 1]!)];
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * (place - index));
  return [mix(0), mix(1), mix(2)];
}

/** `count` colours from the first stop to the last. */
export function ramp(stops: readonly string[], count: number): Rgb[] {
  return Array.from({ length: count }, (_, index) => along(stops, index / (count - 1)));
}

/** `along`, written as `#rrggbb`. */
export function shade(stops: readonly string[], fraction: number): string {
  return `#${Buffer.from(along(stops, fraction)).toString('hex')}`;
}
