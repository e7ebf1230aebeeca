/** The README states these. */
export const LIMITS = {
  tables: 1000,
  connections: 4000,
  connectionsPerTable: 24,
  messagesPerSecond: 20,
  unreadBytes: 1024 * 1024,
  /** A connection has this long to say hello, and to answer each ping. */
  silentSeconds: 20,
  idleLobbyHours: 1,
  idleGameHours: 7 * 24,
};
