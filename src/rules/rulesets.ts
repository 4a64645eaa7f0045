/** A record that names no rules is tried under each in this order, so a new one goes last. */
export const RULESET_IDS = ['comoros', 'zanzibar', 'kujifunza', 'mayotte'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const DEFAULT_RULES: RulesetId = 'comoros';

/** Everything in which the rulesets differ. docs/rules.md gives each in full. */
export interface Ruleset {
  /** One player's pits at the start: the front row from pit 1 to 8, then the back row from 8 to 1. */
  readonly setUp: readonly number[];
  readonly reserve: number;
  readonly hasQueen: boolean;
  /** A turn that began without a capture may still capture later. */
  readonly capturesAfterQuietStart: boolean;
  /** Every capture from pits 3 to 6 offers a choice of end, not only a placement. */
  readonly alwaysChoosesEnd: boolean;
  /**
   * The queen counts only while she is strong, and only in a turn that began with a placement. A quiet
   * placement then avoids her unless she is alone, and lifts only two of her seeds.
   */
  readonly strongQueen: boolean;
  /** The seeds that make a standing queen strong. */
  readonly strongFrom: number;
  /** A turn that cannot capture ends in the queen, with no choice to sow on. */
  readonly quietTurnStays: boolean;
  /** The first seed of the game may not go into the queen. */
  readonly sparesQueenAtFirst: boolean;
  /** With the queen fallen, a quiet placement avoids pits of one seed. */
  readonly sparesSingleSeeds: boolean;
  /** A lone end pit may be sown towards the back row, provided that a seed comes round to the front. */
  readonly loneEndGoesEitherWay: boolean;
  /** The largest heap whose first sowing can count as a capturing start in fikiri. */
  readonly largestCapturingStart: number;
  /** Takasia. */
  readonly blocksPits: boolean;
}

const WITH_QUEEN = [0, 0, 0, 0, 6, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];

const zanzibar: Ruleset = {
  setUp: WITH_QUEEN,
  reserve: 22,
  hasQueen: true,
  capturesAfterQuietStart: false,
  alwaysChoosesEnd: false,
  strongQueen: true,
  strongFrom: 6,
  quietTurnStays: true,
  sparesQueenAtFirst: false,
  sparesSingleSeeds: true,
  loneEndGoesEitherWay: false,
  largestCapturingStart: 15,
  blocksPits: true,
};

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  comoros: {
    setUp: WITH_QUEEN,
    reserve: 22,
    hasQueen: true,
    capturesAfterQuietStart: true,
    alwaysChoosesEnd: true,
    strongQueen: false,
    strongFrom: 1,
    quietTurnStays: false,
    sparesQueenAtFirst: true,
    sparesSingleSeeds: false,
    loneEndGoesEitherWay: false,
    largestCapturingStart: 64,
    blocksPits: false,
  },
  zanzibar,
  kujifunza: { ...zanzibar, setUp: WITH_QUEEN.map(() => 2), reserve: 0, hasQueen: false, blocksPits: false },
  mayotte: {
    ...zanzibar,
    strongFrom: 1,
    quietTurnStays: false,
    sparesSingleSeeds: false,
    loneEndGoesEitherWay: true,
    blocksPits: false,
  },
};

export function parseRuleset(text: string): RulesetId | undefined {
  return RULESET_IDS.find((id) => id === text.trim().toLowerCase());
}
