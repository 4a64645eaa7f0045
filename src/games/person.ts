/** Someone as they were when they last acted. */
export interface Person {
  readonly userId: string;
  readonly language: string;
  /** The name that the server shows. Both are null until a player of a game from 1.0.0 acts in it. */
  readonly name: string | null;
  readonly username: string | null;
}
