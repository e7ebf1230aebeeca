class_name DomimoRoom
extends RefCounted
## The records of a room, which runs a game for people and bots.

# begin generated enums
## Which of a room's clocks is running. Each takes its length from the pace.
enum Countdown {
	## The time for a strategy move.
	TURN = 1,
	## The pause for objections.
	OBJECTION = 2,
	## The time for a ballot.
	VOTE = 3,
	## The time for a speed round.
	ROUND = 4,
}
# end generated

const _Json := preload("internal/json.gd")


# begin generated records
## How long a room waits, in seconds. A wait that has no length is turned off.
class Pace:
	extends RefCounted
	## For a strategy move, from the end of the pause for objections. It is [code]-1.0[/code] if
	## there is none.
	var turn: float = -1.0
	## For objections, after a strategy placement and before a round ends. It is
	## [code]-1.0[/code] if there is none.
	var objection: float = -1.0
	## For a ballot. It is [code]-1.0[/code] if there is none.
	var vote: float = -1.0
	## For a speed round. It is [code]-1.0[/code] if there is none.
	@warning_ignore("shadowed_global_identifier") var round: float = -1.0
	## For a person who has left, before a bot stands in. It is [code]-1.0[/code] if there is
	## none.
	var absence: float = -1.0
	## Before a player whose card was returned may lay another. It is [code]-1.0[/code] if there
	## is none.
	var penalty: float = -1.0
	## Multiplies every bot's delay. At 0, bots act at once.
	var thinking: float

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)


## Who has a seat, and what the room awaits from them.
class SeatStatus:
	extends RefCounted
	## The seat's name, which may be empty.
	var name: String
	## The level of the bot that is playing the seat, perhaps as a stand-in. It is
	## [code]0[/code] if there is none.
	var level: DomimoBot.Level
	## Whether the seat's person has left.
	var away: bool
	## When a bot will take over from the person who has left. It is [code]-1.0[/code] if there
	## is none.
	var stand_in_at: float = -1.0
	## Whether the seat may lay a card or pass, now or at [code]ready_at[/code].
	var to_place: bool
	## The latest placement that the seat has yet to challenge or waive. It is
	## [code]Domimo.NONE[/code] if there is none.
	var to_judge: int = Domimo.NONE
	## The placement on which its vote is awaited. It is [code]Domimo.NONE[/code] if there is
	## none.
	var to_vote: int = Domimo.NONE
	## Whether the seat may end the round, now or at [code]ready_at[/code].
	var to_end: bool
	## Until when its move is [code]too_early[/code]. The wait is shorter if everybody waives.
	## It is [code]-1.0[/code] if there is none.
	var ready_at: float = -1.0
	## Speed: whether its person has passed on the table as it stands.
	var passed: bool
	## Its points in the room's finished games.
	var total: int
	## How many of those games it won, alone or not.
	var wins: int

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)


## Why a bot challenged a link or voted to refuse it.
class Doubt:
	extends RefCounted
	## The [code]seq[/code] of the event in which it did.
	var seq: int
	## The bot's seat.
	var player: int
	## The placement.
	var placement: int
	## The announcement.
	var word: String
	## The text of the card that the word fits least, if the bot can tell. It is [code]""[/code]
	## if there is none.
	var weakest: String

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)


## What a room adds to a view. Times are on the room's clock.
class RoomStatus:
	extends RefCounted
	## Who it is for, unless it is for a spectator. It is [code]Domimo.NONE[/code] if there is
	## none.
	var viewer: int = Domimo.NONE
	## The latest time that the room has been given.
	var now: float
	## Changes whenever a view or a status does, apart from [code]now[/code].
	var revision: int
	## By seat, who is there and what is awaited.
	var seats: Array[SeatStatus] = []
	## The clock that is running. It is [code]0[/code] if there is none.
	var countdown: DomimoRoom.Countdown
	## When it runs out. It is [code]-1.0[/code] if there is none.
	var deadline: float = -1.0
	## The full length of each wait.
	var pace: Pace
	## The room's finished games. A fair match has one for each seat.
	var games_played: int
	## The seats with the highest total, once a game is finished.
	var leaders: Array[int] = []
	## The bots' latest objections in this game, oldest first.
	var doubts: Array[Doubt] = []

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)
# end generated
