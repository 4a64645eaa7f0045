/** The package ships no types. */
declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching of a graph, as each vertex's mate or -1. It can be held to the largest matchings. */
  export default function blossom(
    edges: (readonly [from: number, to: number, weight: number])[],
    isLargest: boolean,
  ): number[];
}
