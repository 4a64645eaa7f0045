import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Sqlite from 'better-sqlite3';
import type { Channel, Message } from '../stand-in/index.js';
import { findChannel, type Room } from './room.js';

/** The threads and messages, kept over a restart as Discord would keep them. */
export interface SavedChat {
  /** Puts what was saved back in the room, and then saves each change. */
  follow(room: Room): void;
  close(): void;
}

type SavedThread = Pick<Channel, 'id' | 'kind' | 'name' | 'ownerId' | 'members' | 'autoArchiveMinutes'> & {
  /** Absent from a chat saved by 1.1.0, which had one channel. */
  readonly parentId?: string;
};

type Table = 'threads' | 'messages';

const TABLES = `
  create table if not exists threads (id text primary key, value blob not null);
  create table if not exists messages (id text primary key, value blob not null)`;

function savedThread({ id, kind, name, ownerId, members, autoArchiveMinutes, parent }: Channel): SavedThread {
  return { id, kind, name, ownerId, members, autoArchiveMinutes, parentId: parent?.id };
}

function connect(file: string): Sqlite.Database {
  mkdirSync(dirname(file), { recursive: true });
  const db = new Sqlite(file, { timeout: 0 });
  try {
    // The lock is held until the process ends, which keeps a second playground away from the same games.
    db.exec(
      `pragma locking_mode = exclusive; pragma journal_mode = wal; pragma synchronous = normal; ${TABLES}`,
    );
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Throws if the file cannot be written, or another playground has it. */
export function openSavedChat(file: string): SavedChat {
  const db = connect(file);
  const saved = <Thing>(table: Table): Thing[] =>
    db
      .prepare<[], Buffer>(`select value from ${table} order by rowid`)
      .pluck()
      .all()
      .map((value) => deserialize(value) as Thing);
  const save = (table: Table, thing: { id: string }): unknown =>
    db
      .prepare(`insert into ${table} values (?, ?) on conflict do update set value = excluded.value`)
      .run(thing.id, serialize(thing));
  const remove = (table: Table, id: string): unknown =>
    db.prepare(`delete from ${table} where id = ?`).run(id);
  return {
    follow(room) {
      const { discord, channels } = room;
      for (const { parentId, ...thread } of saved<SavedThread>('threads'))
        discord.addThread(findChannel(room, parentId) ?? channels[0]!, thread.name, thread);
      for (const message of saved<Message>('messages')) {
        const home = findChannel(room, message.channelId);
        if (home) home.messages.set(message.id, message);
        else remove('messages', message.id);
      }

      function keep(message: Message): void {
        // A placeholder would never be filled in after a restart.
        if (!message.loading && findChannel(room, message.channelId)) save('messages', message);
      }
      discord.events
        .on('message', keep)
        .on('edit', keep)
        .on('delete', ({ id }) => remove('messages', id))
        .on('channel', (changed) => {
          if (changed.parent && discord.channel(changed.id)) save('threads', savedThread(changed));
          else remove('threads', changed.id);
        });
    },
    close: () => db.close(),
  };
}
