// The static methods of DomimoNative. Records cross as JSON, so the library itself checks them.

#ifndef DOMIMO_GODOT_CALLS_H
#define DOMIMO_GODOT_CALLS_H

#include "engine.h"

enum { MAX_ARGUMENTS = 5 };

// An argument, converted as its letter in the signature says.
typedef struct {
  int64_t number;     // n: a count, an id or a constant; p: a player; i: a coordinate; q: a seed
  double seconds;     // f: a time
  domimo_str text;    // s: a String or bytes
  domimo_str *texts;  // S: an array of `count` Strings
  uint32_t *numbers;  // N: an array of `count` counts
  const void **list;  // A: an array of `count` bots; a: of bots and nulls; T: of tables of links
  uint32_t count;
  void *handle;  // a Kind; in lower case, it may be null
} Argument;

typedef struct {
  Argument in[MAX_ARGUMENTS];
  Variant result;
  domimo_error *error;
} Call;

typedef struct {
  const char *name;
  domimo_status (*run)(Call *call);
  // For each argument, its letter, a colon and the name by which an error calls it.
  const char *signature[MAX_ARGUMENTS + 1];
} Method;

// It ends with a NULL name.
extern const Method METHODS[];

// Writes an error as JSON into the call's result.
domimo_status write_error(Call *call, const domimo_error *error);

#endif
