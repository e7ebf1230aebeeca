// Generated from domimo-core/protocol/protocol.toml. Do not edit.

/** One of the two ways to play. */
export type Mode =
  | "speed"
  | "strategy";

/** What the game is waiting for. */
export type Phase =
  | "playing"
  | "voting"
  | "closing"
  | "finished";

/** Whose majority it takes to refuse a link in strategy mode. */
export type Majority =
  | "opponents"
  | "players";

/** How long a word stays used in speed mode. */
export type WordMemory =
  | "round"
  | "game";

/** The cards whose families an announcement must avoid, besides the new card's. */
export type FamilyScope =
  | "linked"
  | "table";

/** A way round the table. Seats are numbered clockwise. */
export type Rotation =
  | "clockwise"
  | "anticlockwise";

/** Why a command is not this actor's to send. */
export type Restriction =
  | "players_only"
  | "host_only"
  | "referee_only_judges"
  | "referee_only"
  | "next_seat_only"
  | "own_card"
  | "bot_seat";

/** Why a text is not a valid announcement. */
export type WordFlaw =
  | "blank"
  | "too_long"
  | "no_letter"
  | "control_character";

/** A command's optional protection against races. */
export type Guard =
  | "linked"
  | "timer";

/** How readily a word brings a card to mind. */
export type Strength =
  | "strong"
  | "loose";

/** What the links make of an announcement. */
export type Verdict =
  | "accept"
  | "reject"
  | "unknown";

/** How well a bot plays. */
export type Level =
  | "random"
  | "easy"
  | "medium"
  | "hard"
  | "expert";

/** Which of a room's clocks is running. Each takes its length from the pace. */
export type Countdown =
  | "turn"
  | "objection"
  | "vote"
  | "round";

/**
 * House rules. The default is the rulebook's game, and an option of the other mode is
 * ignored.
 */
export interface Rules {
  /** The cards in a full hand, 1 to 8. */
  readonly hand_size: number;
  /** Strategy: the cards that each player draws in all, up to 64. One hand if not given. */
  readonly cards_per_player: number | null;
  /** Speed: the referee is dealt in, and the next seat judges the referee's cards. */
  readonly referee_plays: boolean;
  /** Strategy: covered cards keep their points. */
  readonly covered_cards_score: boolean;
  /** Strategy: whose majority refuses a link. */
  readonly majority: Majority;
  /** Speed: how long a word stays used. */
  readonly word_memory: WordMemory;
  /** The cards whose families an announcement must avoid. */
  readonly family_scope: FamilyScope;
  /** Off for spoken play: no family or reuse check, and the word may be blank. */
  readonly check_words: boolean;
  /** Speed: the number of rounds, up to one for each player, which is the default. */
  readonly rounds?: number | null;
  /**
   * Speed: where the referee's job goes after a round. Packets move clockwise, so by
   * default the referee always holds the same one.
   */
  readonly referee_moves?: Rotation;
}

/** House rules, as a setup gives them. */
export interface RuleChanges {
  /** The cards in a full hand, 1 to 8. */
  readonly hand_size?: number | null;
  /** Strategy: the cards that each player draws in all, up to 64. One hand if not given. */
  readonly cards_per_player?: number | null;
  /** Speed: the referee is dealt in, and the next seat judges the referee's cards. */
  readonly referee_plays?: boolean | null;
  /** Strategy: covered cards keep their points. */
  readonly covered_cards_score?: boolean | null;
  /** Strategy: whose majority refuses a link. */
  readonly majority?: Majority | null;
  /** Speed: how long a word stays used. */
  readonly word_memory?: WordMemory | null;
  /** The cards whose families an announcement must avoid. */
  readonly family_scope?: FamilyScope | null;
  /** Off for spoken play: no family or reuse check, and the word may be blank. */
  readonly check_words?: boolean | null;
  /** Speed: the number of rounds, up to one for each player, which is the default. */
  readonly rounds?: number | null;
  /**
   * Speed: where the referee's job goes after a round. Packets move clockwise, so by
   * default the referee always holds the same one.
   */
  readonly referee_moves?: Rotation | null;
}

/** A card laid on the table, with the word that was announced. */
export interface Placement {
  /** The number by which a challenge or a vote names it. */
  readonly placement: number;
  /** Who laid it. */
  readonly player: number;
  /** The card laid. */
  readonly card: Card;
  /** Where it lies. The theme is at (0, 0). This is its column. */
  readonly x: number;
  /** Where it lies. The theme is at (0, 0). This is its row. */
  readonly y: number;
  /** The announcement, trimmed, as typed. Empty if it was only spoken. */
  readonly word: string;
  /** Whether a later card lies on top of it. */
  readonly covered: boolean;
  /** The cards that the word had to connect it with, when it was laid. */
  readonly linked: readonly Card[];
}

/** The votes so far on a challenged placement. */
export interface Ballot {
  /** The placement under ballot. */
  readonly placement: number;
  /** The seats that accept the link, in voting order. */
  readonly accept: readonly number[];
  /** The seats that refuse it, in voting order, starting with the challenger. */
  readonly refuse: readonly number[];
}

/** A cell where a card may go. */
export interface Cell {
  /** Where it is. This is its column. */
  readonly x: number;
  /** Where it is. This is its row. */
  readonly y: number;
  /** The ids of the cards that a word must connect with a card laid here. */
  readonly linked: readonly number[];
}

/** How long a room waits, in seconds. A wait that has no length is turned off. */
export interface Pace {
  /** For a strategy move, from the end of the pause for objections. */
  readonly turn: number | null;
  /** For objections, after a strategy placement and before a round ends. */
  readonly objection: number | null;
  /** For a ballot. */
  readonly vote: number | null;
  /** For a speed round. */
  readonly round: number | null;
  /** For a person who has left, before a bot stands in. */
  readonly absence: number | null;
  /** Before a player whose card was returned may lay another. */
  readonly penalty: number | null;
  /** Multiplies every bot's delay. At 0, bots act at once. */
  readonly thinking: number;
}

/** Who has a seat, and what the room awaits from them. */
export interface SeatStatus {
  /** The seat's name, which may be empty. */
  readonly name: string;
  /** The level of the bot that is playing the seat, perhaps as a stand-in. */
  readonly level: Level | null;
  /** Whether the seat's person has left. */
  readonly away: boolean;
  /** When a bot will take over from the person who has left. */
  readonly stand_in_at: number | null;
  /** Whether the seat may lay a card or pass, now or at `ready_at`. */
  readonly to_place: boolean;
  /** The latest placement that the seat has yet to challenge or waive. */
  readonly to_judge: number | null;
  /** The placement on which its vote is awaited. */
  readonly to_vote: number | null;
  /** Whether the seat may end the round, now or at `ready_at`. */
  readonly to_end: boolean;
  /** Until when its move is `too_early`. The wait is shorter if everybody waives. */
  readonly ready_at: number | null;
  /** Speed: whether its person has passed on the table as it stands. */
  readonly passed: boolean;
  /** Its points in the room's finished games. */
  readonly total: number;
  /** How many of those games it won, alone or not. */
  readonly wins: number;
}

/** Why a bot challenged a link or voted to refuse it. */
export interface Doubt {
  /** The `seq` of the event in which it did. */
  readonly seq: number;
  /** The bot's seat. */
  readonly player: number;
  /** The placement. */
  readonly placement: number;
  /** The announcement. */
  readonly word: string;
  /** The text of the card that the word fits least, if the bot can tell. */
  readonly weakest: string | null;
}

/** What a room adds to a view. Times are on the room's clock. */
export interface RoomStatus {
  /** Who it is for, unless it is for a spectator. */
  readonly viewer: number | null;
  /** The latest time that the room has been given. */
  readonly now: number;
  /** Changes whenever a view or a status does, apart from `now`. */
  readonly revision: number;
  /** By seat, who is there and what is awaited. */
  readonly seats: readonly SeatStatus[];
  /** The clock that is running. */
  readonly countdown: Countdown | null;
  /** When it runs out. */
  readonly deadline: number | null;
  /** The full length of each wait. */
  readonly pace: Pace;
  /** The room's finished games. A fair match has one for each seat. */
  readonly games_played: number;
  /** The seats with the highest total, once a game is finished. */
  readonly leaders: readonly number[];
  /** The bots' latest objections in this game, oldest first. */
  readonly doubts: readonly Doubt[];
}

/** What brings a client up to date: either a fresh view or events, and the status. */
export interface Updates {
  /** What to ask with next time. */
  readonly cursor: number;
  /** A view that replaces the client's. */
  readonly view: View | null;
  /** The events for the client's view to follow. */
  readonly events: readonly Event[];
  /** The room's status. */
  readonly status: RoomStatus;
}

/** How well a word goes with some cards. */
export interface Opinion {
  /** Whether the link holds. */
  readonly verdict: Verdict;
  /** From 0 to 1, against the cards that are known. A link holds from 0.5. */
  readonly score: number;
  /** The text of the card that fits least. An unknown word has none. */
  readonly weakest: string | null;
}

/** A card or a theme. */
export interface Card {
  /** Its index in the deck. Themes are numbered on after the cards. */
  readonly id: number;
  /** What is printed on it. */
  readonly text: string;
  /** The words that the deck adds to its family. */
  readonly family?: readonly string[];
  /** The game's own label for it, such as a picture's name. */
  readonly key?: string;
}

/** A card or a theme as a deck lists it. */
export interface CardDraft {
  /** What is printed on it. */
  readonly text: string;
  /** More words to forbid with it. */
  readonly family?: readonly string[] | null;
  /** The game's own label for it. */
  readonly key?: string | null;
  /** Its printed colour, on every card or on none. */
  readonly packet?: string | null;
}

/** Cards and themes. */
export interface Deck {
  /** A tag such as `fr`, the default, or `en-GB`. */
  readonly language?: string | null;
  /** The cards, by id. */
  readonly cards: readonly (string | CardDraft)[];
  /** The themes. A French or English deck may leave them out. */
  readonly themes?: readonly (string | CardDraft)[] | null;
}

/** What to play. */
export interface Setup {
  /** Speed or strategy. */
  readonly mode: Mode;
  /** 2 to 8; at least 3 in speed mode, unless the referee plays. */
  readonly players: number;
  /** Decides the deal: 0 to 2^64 - 1, as a number or a decimal string. */
  readonly seed?: number | string | null;
  /** The cards, or the name of a built-in deck. */
  readonly deck?: string | Deck | null;
  /** The first referee, or the first seat to move. */
  readonly first?: number | null;
  /** `false` deals in the deck's order. */
  readonly shuffle?: boolean | null;
  /** House rules. */
  readonly rules?: RuleChanges | null;
  /** The text of the theme to start on. */
  readonly first_theme?: string | null;
  /** By seat, the printed colour of the packet that it starts with. */
  readonly first_packets?: readonly string[] | null;
}

/** What one seat, or a spectator, knows. */
export interface View {
  /** Speed or strategy. */
  readonly mode: Mode;
  /** What the game is waiting for. */
  readonly phase: Phase;
  /** The number of seats. */
  readonly players: number;
  /** The house rules, with `cards_per_player` filled in. */
  readonly rules: Rules;
  /** The deck's language. */
  readonly language: string;
  /** Whose view this is, unless it is a spectator's. */
  readonly viewer: number | null;
  /** The current round, from 0. */
  readonly round: number;
  /** The number of rounds. */
  readonly rounds: number;
  /** The number of commands accepted so far. */
  readonly step: number;
  /** The number of events so far. */
  readonly next_seq: number;
  /** The number that the next placement will get. */
  readonly next_placement: number;
  /** Goes up by one whenever a host should restart its clock. */
  readonly timer: number;
  /** The round's referee, in speed mode. */
  readonly referee: number | null;
  /** The seat to move, in a strategy game that is not finished. */
  readonly turn: number | null;
  /** The card at (0, 0). */
  readonly theme: Card;
  /** The placements on the table, oldest first. */
  readonly board: readonly Placement[];
  /** Every cell where a card may go. */
  readonly cells: readonly Cell[];
  /** The viewer's cards, in order. */
  readonly hand: readonly Card[];
  /** By seat, the number of cards in hand. */
  readonly hand_sizes: readonly number[];
  /** By seat, the number of the packet held. */
  readonly packets: readonly number[];
  /** By packet number, the printed colours. */
  readonly packet_names: readonly string[];
  /** By seat: in speed mode the rounds ended so far, in strategy mode the table as it stands. */
  readonly scores: readonly number[];
  /** The announcements still remembered, oldest first. */
  readonly used_words: readonly string[];
  /** The placements that someone may challenge now. */
  readonly challengeable: readonly number[];
  /** The open ballot. */
  readonly ballot: Ballot | null;
  /** The seats that won, ascending. */
  readonly winners: readonly number[];
  /** Only in a view that has followed part of a command's events. */
  readonly pending?: PendingEvent;
}

/** An event that a command must still announce. */
export interface PendingEvent {
  /** The event's type. */
  readonly type: string;
  /** For `card_returned`, the placement that was challenged. */
  readonly placement?: number;
}

/** A complete legal move. */
export interface Hint {
  /** The card to lay. */
  readonly card: Card;
  /** Where to lay it. This is its column. */
  readonly x: number;
  /** Where to lay it. This is its row. */
  readonly y: number;
  /** What to announce. */
  readonly word: string;
  /** Strong if the word is strong for every card. */
  readonly strength: Strength;
}

/** A command that a game accepted. */
export interface SavedCommand {
  /** Who sent it, unless it was the host. */
  readonly player: number | null;
  /** The command. */
  readonly command: Command;
}

/** A whole game, secrets included. */
export interface Save {
  /** The oldest format that can hold this game. */
  readonly format: number;
  /** Speed or strategy. */
  readonly mode: Mode;
  /** The number of seats. */
  readonly players: number;
  /** The setup's seed, in decimal. */
  readonly seed: string;
  /** The first referee, or the first seat to move. */
  readonly first: number;
  /** The theme that the setup chose to start on. */
  readonly first_theme?: string;
  /** By seat, the colour that the setup chose for it. */
  readonly first_packets?: readonly string[];
  /** The house rules. */
  readonly rules: Rules;
  /** The cards. */
  readonly deck: Deck;
  /** By seat, the packet that it started with, from the top. */
  readonly packets: readonly (readonly number[])[];
  /** The themes, in dealt order. */
  readonly themes: readonly number[];
  /** The accepted commands, in order. */
  readonly commands: readonly SavedCommand[];
}

/** Lays a card and announces the word that links it. */
export interface PlaceCard {
  readonly type: "place_card";
  /** The id of a card in the player's hand. */
  readonly card: number;
  /** Where it goes. This is its column. */
  readonly x: number;
  /** Where it goes. This is its row. */
  readonly y: number;
  /** The announcement. It may be blank when words are not checked. */
  readonly word?: string | null;
  /**
   * A guard: the ids that the player saw as linked to the cell, in any order. The command
   * is `stale` if they have changed.
   */
  readonly linked?: readonly number[] | null;
}

/** Objects to a link. The referee's word is final; in strategy mode it opens a ballot. */
export interface Challenge {
  readonly type: "challenge";
  /** The placement objected to. */
  readonly placement: number;
}

/** Votes on the link under ballot. */
export interface Vote {
  readonly type: "vote";
  /** The placement under ballot. */
  readonly placement: number;
  /** Whether the link should stand. */
  readonly accept: boolean;
}

/** Ends a round that is closing. */
export interface EndRound {
  readonly type: "end_round";
}

/** The host's clock has run out. */
export interface Timeout {
  readonly type: "timeout";
  /**
   * A guard: the view's `timer` when the host started its clock. The command is `stale` if
   * it has moved on.
   */
  readonly timer?: number | null;
}

/**
 * For a room only: no objection to this link, or to any before it. During its ballot, this
 * is a vote to accept.
 */
export interface Waive {
  readonly type: "waive";
  /** The placement that is fine by the sender. */
  readonly placement: number;
}

/**
 * For a room only: the player has no move. A strategy turn is forfeited. A speed round ends
 * once every player has passed on the same table.
 */
export interface PassTurn {
  readonly type: "pass_turn";
}

/** The table is cleared and a theme is laid. Hands are empty until the draws that follow. */
export interface RoundStarted {
  readonly type: "round_started";
  /** The round, from 0. */
  readonly round: number;
  /** Its referee, in speed mode. */
  readonly referee: number | null;
  /** Its theme. */
  readonly theme: Card;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** Cards join the end of a hand. */
export interface CardsDrawn {
  readonly type: "cards_drawn";
  /** Who drew. */
  readonly player: number;
  /** How many cards. */
  readonly count: number;
  /** The cards, for that player's eyes only. */
  readonly cards?: readonly Card[] | null;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** A card is laid, covering any card that was on its cell. */
export interface CardPlaced {
  readonly type: "card_placed";
  /** The number by which a challenge or a vote names it. */
  readonly placement: number;
  /** Who laid it. */
  readonly player: number;
  /** The card laid. */
  readonly card: Card;
  /** Where it lies. The theme is at (0, 0). This is its column. */
  readonly x: number;
  /** Where it lies. The theme is at (0, 0). This is its row. */
  readonly y: number;
  /** The announcement, trimmed, as typed. Empty if it was only spoken. */
  readonly word: string;
  /** Whether a later card lies on top of it. */
  readonly covered: boolean;
  /** The cards that the word had to connect it with, when it was laid. */
  readonly linked: readonly Card[];
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/**
 * A player objects to a link. In strategy mode this opens a ballot with their vote to
 * refuse.
 */
export interface Challenged {
  readonly type: "challenged";
  /** The placement objected to. */
  readonly placement: number;
  /** Who objects. */
  readonly player: number;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** A player votes, after the challenge. */
export interface VoteCast {
  readonly type: "vote_cast";
  /** The placement under ballot. */
  readonly placement: number;
  /** Who votes. */
  readonly player: number;
  /** Whether they accept the link. */
  readonly accept: boolean;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** The ballot closes and the card stays. */
export interface LinkUpheld {
  readonly type: "link_upheld";
  /** The placement that stands. */
  readonly placement: number;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** Speed mode: a challenged card goes back to the end of its player's hand. */
export interface CardReturned {
  readonly type: "card_returned";
  /** The placement taken back. */
  readonly placement: number;
  /** Its author. */
  readonly player: number;
  /** The card. */
  readonly card: Card;
  /** The cell that it leaves. This is its column. */
  readonly x: number;
  /** The cell that it leaves. This is its row. */
  readonly y: number;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/**
 * Strategy mode: the ballot closes, and the refused card leaves its cell to become the
 * theme.
 */
export interface ThemeReplaced {
  readonly type: "theme_replaced";
  /** The placement refused. */
  readonly placement: number;
  /** Its author. */
  readonly player: number;
  /** The card, now the theme. */
  readonly card: Card;
  /** The cell that it leaves. This is its column. */
  readonly x: number;
  /** The cell that it leaves. This is its row. */
  readonly y: number;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** Strategy mode: a player who ran out of time loses a card, face up. */
export interface CardForfeited {
  readonly type: "card_forfeited";
  /** Who loses it. */
  readonly player: number;
  /** The card. */
  readonly card: Card;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** Strategy mode: the turn passes, also to the seat that may end a closing round. */
export interface TurnStarted {
  readonly type: "turn_started";
  /** The seat to move. */
  readonly player: number;
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** No more cards may be laid, but challenges go on until the round is ended. */
export interface RoundClosing {
  readonly type: "round_closing";
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** Speed mode: a returned card reopens play. */
export interface RoundResumed {
  readonly type: "round_resumed";
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** A round is scored. */
export interface RoundEnded {
  readonly type: "round_ended";
  /** The round, from 0. */
  readonly round: number;
  /** By seat, the points of this round. */
  readonly points: readonly number[];
  /** By seat, the points so far. */
  readonly scores: readonly number[];
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** The game is finished. */
export interface GameEnded {
  readonly type: "game_ended";
  /** By seat, the final scores. */
  readonly scores: readonly number[];
  /** The seats with the highest score, ascending. */
  readonly winners: readonly number[];
  /** Its place in the game's log, from 0, which is the same for every viewer. */
  readonly seq: number;
  /** The view's `step` once the event's command is done. */
  readonly step: number;
  /** The view's `timer` once the event's command is done. */
  readonly timer: number;
}

/** The game is finished, and refuses everything. */
export interface GameOverError {
  readonly code: "game_over";
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The command belongs to another phase. */
export interface WrongPhaseError {
  readonly code: "wrong_phase";
  /** The phase that the game is in. */
  readonly phase: Phase;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The command is not this actor's to send. */
export interface NotAllowedError {
  readonly code: "not_allowed";
  /** The rule that stands in the way. */
  readonly reason: Restriction;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** In strategy mode, another seat is to move. */
export interface NotYourTurnError {
  readonly code: "not_your_turn";
  /** The seat to move. */
  readonly turn: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The table has no such seat. */
export interface UnknownPlayerError {
  readonly code: "unknown_player";
  /** The seat asked for. */
  readonly player: number;
  /** The number of seats. */
  readonly players: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The player does not hold that card. */
export interface CardNotInHandError {
  readonly code: "card_not_in_hand";
  /** The id of the card asked for. */
  readonly card: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The cell holds a card that cannot be covered. */
export interface CellOccupiedError {
  readonly code: "cell_occupied";
  /** The cell asked for. This is its column. */
  readonly x: number;
  /** The cell asked for. This is its row. */
  readonly y: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The cell touches no card. */
export interface NotAdjacentError {
  readonly code: "not_adjacent";
  /** The cell asked for. This is its column. */
  readonly x: number;
  /** The cell asked for. This is its row. */
  readonly y: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** In strategy mode, the cell is on none of the four arms. */
export interface OffAxisError {
  readonly code: "off_axis";
  /** The cell asked for. This is its column. */
  readonly x: number;
  /** The cell asked for. This is its row. */
  readonly y: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The placement is not open to a challenge, or is not the one under ballot. */
export interface NotChallengeableError {
  readonly code: "not_challengeable";
  /** The placement asked for. */
  readonly placement: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The seat has voted on this ballot, perhaps by challenging. */
export interface AlreadyVotedError {
  readonly code: "already_voted";
  /** The seat. */
  readonly player: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The announcement is not a word or a phrase. */
export interface InvalidWordError {
  readonly code: "invalid_word";
  /** What is wrong with it. */
  readonly reason: WordFlaw;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** A word of the announcement is of a card's family. */
export interface SameFamilyError {
  readonly code: "same_family";
  /** The part of the announcement at fault. */
  readonly word: string;
  /** The card. Where there is a `card_id`, it has the card's id. */
  readonly card: Card;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The announcement has been made before. */
export interface WordAlreadyUsedError {
  readonly code: "word_already_used";
  /** The announcement. */
  readonly word: string;
  /** How it was typed the first time. */
  readonly earlier: string;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** The game has changed since the sender looked at it. */
export interface StaleError {
  readonly code: "stale";
  /** The guard that no longer holds. */
  readonly guard: Guard;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** In a room, others may still object, or the player is waiting after a returned card. */
export interface TooEarlyError {
  readonly code: "too_early";
  /** The longest that the wait can last, in milliseconds. */
  readonly wait_ms: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** Malformed JSON, a wrong type, an unknown field or name, or an impossible view or event. */
export interface InvalidInputError {
  readonly code: "invalid_input";
  /** The path to the faulty value, such as `deck.cards[3].text`. */
  readonly field?: string;
  /** The faulty line of a file, from 1. */
  readonly line?: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** A setup with a value out of range, or too few cards. */
export interface InvalidSetupError {
  readonly code: "invalid_setup";
  /** The path to the faulty value, such as `deck.cards[3].text`. */
  readonly field?: string;
  /** The faulty line of a file, from 1. */
  readonly line?: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** A deck that cannot be read or played. */
export interface InvalidDeckError {
  readonly code: "invalid_deck";
  /** The path to the faulty value, such as `deck.cards[3].text`. */
  readonly field?: string;
  /** The faulty line of a file, from 1. */
  readonly line?: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** A save that is damaged or breaks the rules. */
export interface InvalidSaveError {
  readonly code: "invalid_save";
  /** The path to the faulty value, such as `deck.cards[3].text`. */
  readonly field?: string;
  /** The faulty line of a file, from 1. */
  readonly line?: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** A save in a later format. */
export interface UnsupportedVersionError {
  readonly code: "unsupported_version";
  /** The save's format. */
  readonly format: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** No command has been accepted yet. */
export interface NothingToUndoError {
  readonly code: "nothing_to_undo";
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** Something is past one of the library's limits. */
export interface LimitExceededError {
  readonly code: "limit_exceeded";
  /** The most that is allowed. */
  readonly limit: number;
  /** The path to the faulty value, such as `deck.cards[3].text`. */
  readonly field?: string;
  /** The faulty line of a file, from 1. */
  readonly line?: number;
  /** A sentence for a player, in English. */
  readonly message: string;
  /** The same in French. */
  readonly message_fr: string;
}

/** Any Command that this release knows. */
export type Command =
  | PlaceCard
  | Challenge
  | Vote
  | EndRound
  | Timeout
  | Waive
  | PassTurn;

/** Any Event that this release knows. */
export type Event =
  | RoundStarted
  | CardsDrawn
  | CardPlaced
  | Challenged
  | VoteCast
  | LinkUpheld
  | CardReturned
  | ThemeReplaced
  | CardForfeited
  | TurnStarted
  | RoundClosing
  | RoundResumed
  | RoundEnded
  | GameEnded;

/** Any ErrorData that this release knows. */
export type ErrorData =
  | GameOverError
  | WrongPhaseError
  | NotAllowedError
  | NotYourTurnError
  | UnknownPlayerError
  | CardNotInHandError
  | CellOccupiedError
  | NotAdjacentError
  | OffAxisError
  | NotChallengeableError
  | AlreadyVotedError
  | InvalidWordError
  | SameFamilyError
  | WordAlreadyUsedError
  | StaleError
  | TooEarlyError
  | InvalidInputError
  | InvalidSetupError
  | InvalidDeckError
  | InvalidSaveError
  | UnsupportedVersionError
  | NothingToUndoError
  | LimitExceededError;
