/** The part of the untyped glicko2 package that is used here. */
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  interface Glicko2 {
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    /** Each match is two players and the score of the first. */
    updateRatings(matches: [Player, Player, number][]): void;
  }

  const glicko2: { Glicko2: new () => Glicko2 };
  export default glicko2;
}
