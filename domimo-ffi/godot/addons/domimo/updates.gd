class_name DomimoUpdates
extends DomimoRecord
## What brings a client of a [DomimoRoom] up to date: a fresh view or events, and the status.

## What to ask with next time.
var cursor: int
## A view that replaces the client's, or [code]null[/code] if the events bring it up to date.
var view: DomimoView
## The events that the client has not seen.
var events: Array[DomimoEvent] = []
## The room's status.
var status: DomimoRoom.RoomStatus

var _handle: DomimoNative


## Reads updates that a server sent, even from a later release. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoUpdates:
	return _Bridge.object(_Bridge.with_json(&"updates_from_json", [], json), DomimoUpdates.new)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoUpdates:
	return from_json(dict)


func _init(handle: DomimoNative) -> void:
	_handle = handle
	cursor = DomimoNative.updates_cursor(handle)
	var fresh: DomimoNative = DomimoNative.updates_view(handle)
	view = DomimoView.new(fresh) if fresh else null
	events = DomimoEvent._list(DomimoNative.updates_events(handle))
	status = DomimoRoom._status(DomimoNative.updates_status(handle))


## The updates as JSON.
func to_json() -> String:
	return _Bridge.value(DomimoNative.updates_to_json(_handle), "")


## A client's view after these updates, from the one that it had, or [code]null[/code] at first.
## Returns [code]null[/code] if the events cannot follow that view: ask again from cursor 0.
func follow(before: DomimoView = null) -> DomimoView:
	var followed: Variant = DomimoNative.updates_follow(_handle, _Bridge.handle_of(before))
	return _Bridge.object(followed, DomimoView.new)
