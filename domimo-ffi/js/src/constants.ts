// Generated from domimo-core/protocol/protocol.toml. Do not edit.

export const STRENGTHS = {
  strong: 1,
  loose: 2,
};

export const LEVELS = {
  random: 1,
  easy: 2,
  medium: 3,
  hard: 4,
  expert: 5,
};
