// DomimoNative, the reference-counted object that owns one of the library's handles.

#ifndef DOMIMO_GODOT_HANDLE_H
#define DOMIMO_GODOT_HANDLE_H

#include "engine.h"

#define HANDLE_CLASS "DomimoNative"

// The letters are those of a call's signature.
typedef enum {
  BOT = 'B',
  DECK = 'D',
  GAME = 'G',
  LINKS = 'L',
  MESSAGES = 'M',
  REPORT = 'R',
  ROOM = 'O',
  UPDATES = 'U',
  VIEW = 'V'
} Kind;

void handle_register_class(void);

// A new object, which frees `pointer` with its last reference. Null if `pointer` is NULL.
Variant handle_wrap(Kind kind, void *pointer);

// NULL unless `variant` is a living object of that kind.
void *handle_unwrap(Kind kind, const Variant *variant);

#endif
