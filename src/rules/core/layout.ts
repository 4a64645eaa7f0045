/**
 * The mutable core keeps positions as frames in one typed array, so that a search allocates nothing.
 * A frame is named by its byte offset. A side is 0 (South) or 16 (North): the offset of its ring.
 *
 * Hot modules copy what they need from here into constants of their own. V8 reads an imported name
 * afresh at every use, but compiles a local constant in, and that makes sowing 1.5 times as fast.
 */

/** Bytes 0 to 31 are the pits, in the order of `PITS`. South's reserve follows, then North's. */
export const RESERVES = 32;
/** Bit 0: South's queen stands. Bit 1: North's. Bit 4: North is to move. */
export const FLAGS = 34;
/** The place of the mover's blocked pit, plus one; 0 for none. */
export const BLOCKED = 35;
/** A 32-bit word: the code of the turn that led here. */
export const TURN = 36;
export const FRAME = 40;

export const NORTH = 16;
export const QUEEN = 4;

/** A start is a place in the mover's ring (0 to 15), plus this if it sows clockwise. */
export const CLOCKWISE = 16;

/** A turn's code: the starting place (4 bits), two flags, a count of choices (3 bits), 2 bits a choice. */
export const RIGHT = 1 << 4;
export const CAPTURED = 1 << 5;
export const CHOICE_COUNT_SHIFT = 6;
export const CHOICES_SHIFT = 9;

/** The choices as numbers, in the order of `CHOICES`. */
export const ENTER_LEFT = 0;
export const ENTER_RIGHT = 1;
export const SOW_ON = 2;
export const STAY = 3;

// A turn has at most five choices and a position 32 starts, so 1,024 frames hold any list of turns.
// This leaves room for the deepest search; pages never touched cost no memory.
export const bytes = new Uint8Array(FRAME * 1024 * 128);
export const words = new Int32Array(bytes.buffer);
