/** The README states these. */
export const LIMITS = {
  tables: 1000,
  tablesPerAddress: 50,
  connections: 4000,
  connectionsPerTable: 24,
  messagesPerSecond: 20,
  unreadBytes: 1024 * 1024,
  idleLobbyHours: 1,
  idleGameHours: 7 * 24,
};
