class_name Domimo
extends RefCounted
## The constants and word checks of Domimo, a word-association card game.
##
## Start with [method DomimoGame.create]. A call that gives a verdict returns a [DomimoError], or
## [code]null[/code] if all is well. A call that gives a value returns [code]null[/code] or an
## empty value when it fails, and [method last_error] says why.

# begin generated enums
## One of the two ways to play.
enum Mode {
	## Everyone plays at once before a referee, over several rounds.
	SPEED = 1,
	## One round in turns, along four arms, with votes.
	STRATEGY = 2,
}

## What the game is waiting for.
enum Phase {
	## A card to be placed.
	PLAYING = 1,
	## Votes on a challenged placement, in strategy mode.
	VOTING = 2,
	## The end of the round, or a last challenge.
	CLOSING = 3,
	## Nothing more.
	FINISHED = 4,
}
# end generated

## No seat or number, where JSON has [code]null[/code].
const NONE := -1
## The actor that owns the clock. As a viewer, it sees what a spectator sees.
const HOST := -2
## The viewer who has no seat.
const SPECTATOR := -3

const _Bridge := preload("internal/bridge.gd")


## Why this thread's latest call to the library failed, or [code]null[/code] if it did not.
static func last_error() -> DomimoError:
	return _Bridge.last_error()


## The library's version, such as [code]"1.2.3"[/code].
static func version() -> String:
	var number: int = DomimoNative.version()
	@warning_ignore("integer_division")
	return "%d.%d.%d" % [number / 1_000_000, number / 1000 % 1000, number % 1000]


## Whether two announcements count as the same word.
static func same_word(word: String, other: String, language := "fr") -> bool:
	return _Bridge.value(DomimoNative.same_word(word, other, language), false)


## Whether an announcement has a word of the same family as a card's text.
static func same_family(card: String, word: String, language := "fr") -> bool:
	return _Bridge.value(DomimoNative.same_family(card, word, language), false)
