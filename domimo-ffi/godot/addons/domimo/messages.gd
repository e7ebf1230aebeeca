class_name DomimoMessages
extends RefCounted
## Errors, events, reports and drawings in one language, with the players' names.
##
## A seat that has no name is counted from 1. Names and words go in as they are, so show the result
## as plain text, never as BBCode. Each call returns [code]""[/code] on failure.

const _Bridge := preload("internal/bridge.gd")

var _handle: DomimoNative


## The library's sentences for a locale, such as [method TranslationServer.get_locale] gives, or in
## English if it has none. [param own_catalogue] replaces some, in the form that [method catalogue]
## gives. Returns [code]null[/code] on failure.
static func create(language: String, names := [], own_catalogue := "") -> DomimoMessages:
	var made: Variant = DomimoNative.messages_new(language, names, own_catalogue)
	return _Bridge.object(made, DomimoMessages.new)


func _init(handle: DomimoNative) -> void:
	_handle = handle


## Every sentence, as [code]key = sentence[/code] lines: the file to translate.
func catalogue() -> String:
	return _Bridge.value(DomimoNative.messages_catalogue(_handle), "")


## A seat's name, or else "Player 1" for seat 0.
func player(seat: int) -> String:
	return _Bridge.value(DomimoNative.messages_player(_handle, seat), "")


## Why a command or an input was refused: a [DomimoError], or its dictionary or JSON.
func error(refusal: Variant) -> String:
	return _Bridge.value(_Bridge.with_json(&"messages_error", [_handle], refusal), "")


## What happened: a [DomimoEvent], or its dictionary or JSON. It never names a card that was drawn.
func event(happened: Variant) -> String:
	return _Bridge.value(_Bridge.with_json(&"messages_event", [_handle], happened), "")


## Why a bot objected: a [DomimoRoom.Doubt], or its dictionary or JSON.
func doubt(reason: Variant) -> String:
	return _Bridge.value(_Bridge.with_json(&"messages_doubt", [_handle], reason), "")


## A deck's report.
func report(deck_report: DomimoDeckReport) -> String:
	return _Bridge.value(DomimoNative.messages_report(_handle, _Bridge.handle_of(deck_report)), "")


## A view, as [method DomimoView.to_text] draws it.
func to_text(view: DomimoView) -> String:
	return _Bridge.value(DomimoNative.messages_to_text(_handle, _Bridge.handle_of(view)), "")


## A view, as [method DomimoView.to_svg] draws it.
func to_svg(view: DomimoView) -> String:
	return _Bridge.value(DomimoNative.messages_to_svg(_handle, _Bridge.handle_of(view)), "")
