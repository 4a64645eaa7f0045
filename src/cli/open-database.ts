import { openDatabase } from '../store/database.js';
import type { Database } from '../store/schema.js';
import { failure } from './failure.js';

export async function openOrFail(url: string): Promise<Database> {
  try {
    return await openDatabase(url);
  } catch (error) {
    throw failure(`cannot open the database ${url}`, error);
  }
}
