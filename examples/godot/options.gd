class_name Options
extends RefCounted
## What the menu chooses.

enum Tempo { RELAXED, NORMAL, BRISK }
enum Cards { STANDARD, LARGE, FILE }

const BOT_NAMES: Array[String] = ["Alba", "Basile", "Cleo", "Dario", "Elsa"]
# Longer than a room's usual waits, since a person has to type.
const PACES := {
	Tempo.RELAXED: {"turn": null, "vote": null, "round": null, "objection": 14, "thinking": 2.0},
	Tempo.NORMAL: {"turn": 90, "vote": 30, "round": 180, "objection": 7, "thinking": 1.0},
	Tempo.BRISK: {"turn": 45, "vote": 15, "round": 90, "objection": 4, "thinking": 0.6},
}

var language := "fr" if OS.get_locale_language() == "fr" else "en"
var own_name := ""
var mode := Domimo.Mode.STRATEGY
var players := 4:
	set(value):
		players = value
		seat = mini(seat, players - 1)
var seat := 0
var level := DomimoBot.Level.MEDIUM
var tempo := Tempo.NORMAL
## A match has one game for each seat.
var is_match := false
var cards := Cards.STANDARD
var deck_file := PackedByteArray()
var rules := DomimoRules.new()


## Null if the file is not a deck, and Domimo.last_error() says why.
func deck() -> DomimoDeck:
	if cards == Cards.FILE:
		return DomimoDeck.parse(deck_file, language)
	return DomimoDeck.builtin("large-" + language if cards == Cards.LARGE else language)


## Null if these choices make no game, and Domimo.last_error() says why.
func deal(deal_seed: int) -> DomimoGame:
	var setup := DomimoSetup.new(mode, players)
	setup.seed = deal_seed
	setup.deck = deck()
	setup.rules = rules
	# In both modes, seat 0 starts with cards to play.
	setup.first = 1 if mode == Domimo.Mode.SPEED else 0
	return DomimoGame.create(setup) if setup.deck else null


## Seats the person and the bots at a game.
func open_room(game: DomimoGame) -> DomimoRoom:
	var view := game.view()
	var seats := []
	for index in view.players - 1:
		var bot := DomimoBot.create(level, game.seed + index).with_deck(game.deck)
		seats.append([BOT_NAMES[index], bot])
	seats.insert(seat, own_name.strip_edges())
	var pace: Dictionary = PACES[tempo].duplicate()
	# A bot needs its full time only when the person is racing it.
	pace.thinking *= 1.5 if view.mode == Domimo.Mode.SPEED else 0.3
	return DomimoRoom.create(game, seats, pace)
