// The entry point: registers each method, checks its arguments and reports its failure.
//
// A method that fails returns a Dictionary, as no other does: {"error": JSON} from the library,
// {"argument": "letter:name"} for an argument that does not fit, or {"status": code}.

#include "calls.h"
#include "handle.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { PROPERTY_USAGE_NIL_IS_VARIANT = 1 << 17 };

static bool read_number(char letter, const Variant *variant, int64_t *out_number) {
  if (engine.variant_get_type(variant) != GDEXTENSION_VARIANT_TYPE_INT) return false;
  int64_t number = *out_number = variant_to_int(variant);
  bool has_no_seat = number == (int32_t)DOMIMO_HOST || number == (int32_t)DOMIMO_SPECTATOR;
  if (letter == 'q' || (letter == 'p' && has_no_seat)) return true;
  return number >= (letter == 'i' ? INT32_MIN : 0) && number <= INT32_MAX;
}

static bool read_seconds(const Variant *variant, double *out_seconds) {
  if (engine.variant_get_type(variant) != GDEXTENSION_VARIANT_TYPE_FLOAT) return false;
  engine.get_variant_to_type_constructor(GDEXTENSION_VARIANT_TYPE_FLOAT)(out_seconds,
                                                                         (Variant *)variant);
  return true;
}

static bool read_handle(char letter, const Variant *variant, void **out_handle) {
  bool may_be_null = letter >= 'a';
  *out_handle = handle_unwrap((Kind)(may_be_null ? letter - 'a' + 'A' : letter), variant);
  return *out_handle ||
         (may_be_null && engine.variant_get_type(variant) == GDEXTENSION_VARIANT_TYPE_NIL);
}

static bool read_item(char letter, const Variant *variant, Argument *out) {
  switch (letter) {
    case 'S': return text_copy(variant, &out->text);
    case 'N': return read_number('n', variant, &out->number);
    case 'T': return read_handle('L', variant, &out->handle);
    default: return read_handle(letter == 'A' ? 'B' : 'b', variant, &out->handle);
  }
}

static bool read_list(char letter, const Variant *array, Argument *out) {
  if (engine.variant_get_type(array) != GDEXTENSION_VARIANT_TYPE_ARRAY) return false;
  size_t size = (size_t)variant_size(array);
  if (size > DOMIMO_MAX_INPUT_BYTES) return false;
  out->texts = engine.mem_alloc((size + 1) * sizeof *out->texts);
  out->numbers = engine.mem_alloc((size + 1) * sizeof *out->numbers);
  out->list = engine.mem_alloc((size + 1) * sizeof *out->list);
  bool fits = true;
  for (; fits && out->count < size; out->count++) {
    Variant item = {0};
    GDExtensionBool valid, past_the_end;
    engine.variant_get_indexed(array, out->count, &item, &valid, &past_the_end);
    Argument read = {0};
    fits = read_item(letter, &item, &read);
    out->texts[out->count] = read.text;
    out->numbers[out->count] = (uint32_t)read.number;
    out->list[out->count] = read.handle;
    engine.variant_destroy(&item);
  }
  return fits;
}

static bool read_argument(char letter, const Variant *variant, Argument *out) {
  switch (letter) {
    case 'n':
    case 'p':
    case 'i':
    case 'q': return read_number(letter, variant, &out->number);
    case 's': return text_copy(variant, &out->text);
    case 'f': return read_seconds(variant, &out->seconds);
    case 'A':
    case 'a':
    case 'T':
    case 'S':
    case 'N': return read_list(letter, variant, out);
    default: return read_handle(letter, variant, &out->handle);
  }
}

static void free_argument(Argument *argument) {
  text_free(argument->text);
  for (uint32_t index = 0; index < argument->count; index++) text_free(argument->texts[index]);
  if (argument->texts) engine.mem_free(argument->texts);
  if (argument->numbers) engine.mem_free(argument->numbers);
  if (argument->list) engine.mem_free(argument->list);
}

static Variant failure(const char *kind, Variant detail) {
  Variant dictionary = variant_empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
  Variant key = variant_text((domimo_str)DOMIMO_STR(kind));
  GDExtensionBool valid;
  engine.variant_set_keyed(&dictionary, &key, &detail, &valid);
  engine.variant_destroy(&key);
  engine.variant_destroy(&detail);
  return dictionary;
}

static Variant run(const Method *method, Call *call) {
  domimo_status status = method->run(call);
  if (status == DOMIMO_OK) return call->result;
  engine.variant_destroy(&call->result);
  Call writing = {0};
  bool described = status >= DOMIMO_INVALID_INPUT && call->error &&
                   write_error(&writing, call->error) == DOMIMO_OK;
  domimo_error_free(call->error);
  if (described) return failure("error", writing.result);
  return failure("status", variant_text((domimo_str)DOMIMO_STR(domimo_status_code(status))));
}

static void dispatch(void *method_data, GDExtensionClassInstancePtr self,
                     const GDExtensionConstVariantPtr *arguments, GDExtensionInt argument_count,
                     GDExtensionVariantPtr out_result, GDExtensionCallError *out_error) {
  (void)self;
  static const Variant null;
  const Method *method = method_data;
  const char *unfit = NULL;
  Call call = {0};
  for (int index = 0; !unfit && method->signature[index]; index++) {
    const Variant *argument = index < argument_count ? arguments[index] : &null;
    if (!read_argument(method->signature[index][0], argument, &call.in[index])) {
      unfit = method->signature[index];
    }
  }
  Variant result =
      unfit ? failure("argument", variant_text((domimo_str)DOMIMO_STR(unfit))) : run(method, &call);
  for (int index = 0; index < MAX_ARGUMENTS; index++) free_argument(&call.in[index]);
  engine.variant_new_copy(out_result, &result);
  engine.variant_destroy(&result);
  out_error->error = GDEXTENSION_CALL_OK;
}

static void register_method(const Builtin *class_name, const Method *method) {
  // All zeros is an empty String, and an empty StringName.
  Builtin name = name_new(method->name), empty = {0};
  GDExtensionPropertyInfo anything = {.name = &empty,
                                      .class_name = &empty,
                                      .hint_string = &empty,
                                      .usage = PROPERTY_USAGE_NIL_IS_VARIANT};
  GDExtensionClassMethodInfo info = {.name = &name,
                                     .method_userdata = (Method *)method,
                                     .call_func = dispatch,
                                     .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                                                     GDEXTENSION_METHOD_FLAG_STATIC |
                                                     GDEXTENSION_METHOD_FLAG_VARARG,
                                     .has_return_value = true,
                                     .return_value_info = &anything};
  engine.classdb_register_extension_class_method(engine.library, class_name, &info);
  name_free(&name);
}

static void initialize(void *data, GDExtensionInitializationLevel level) {
  (void)data;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  handle_register_class();
  Builtin class_name = name_new(HANDLE_CLASS);
  for (const Method *method = METHODS; method->name; method++) register_method(&class_name, method);
  name_free(&class_name);
}

static void deinitialize(void *data, GDExtensionInitializationLevel level) {
  (void)data;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  Builtin class_name = name_new(HANDLE_CLASS);
  engine.classdb_unregister_extension_class(engine.library, &class_name);
  name_free(&class_name);
}

EXPORT GDExtensionBool domimo_godot_init(GDExtensionInterfaceGetProcAddress find,
                                         GDExtensionClassLibraryPtr library,
                                         GDExtensionInitialization *out_initialization) {
  *out_initialization =
      (GDExtensionInitialization){.minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
                                  .initialize = initialize,
                                  .deinitialize = deinitialize};
  return domimo_abi_version() == DOMIMO_ABI_VERSION && engine_load(find, library);
}
