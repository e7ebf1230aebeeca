#include "handle.h"

enum { NOTIFICATION_POSTINITIALIZE = 0 };

typedef struct {
  Kind kind;
  void *pointer;
} Handle;

static void handle_free(void *class_data, GDExtensionClassInstancePtr instance) {
  (void)class_data;
  Handle *handle = instance;
  switch (handle->kind) {
    case BOT: domimo_bot_free(handle->pointer); break;
    case DECK: domimo_deck_free(handle->pointer); break;
    case GAME: domimo_game_free(handle->pointer); break;
    case LINKS: domimo_links_free(handle->pointer); break;
    case MESSAGES: domimo_messages_free(handle->pointer); break;
    case REPORT: domimo_deck_report_free(handle->pointer); break;
    case ROOM: domimo_room_free(handle->pointer); break;
    case UPDATES: domimo_updates_free(handle->pointer); break;
    case VIEW: domimo_view_free(handle->pointer); break;
  }
  engine.mem_free(handle);
}

void handle_register_class(void) {
  Builtin name = name_new(HANDLE_CLASS), parent = name_new("RefCounted");
  GDExtensionClassCreationInfo4 info = {
      .is_abstract = true, .is_exposed = true, .free_instance_func = handle_free};
  engine.classdb_register_extension_class4(engine.library, &name, &parent, &info);
  name_free(&name);
  name_free(&parent);
}

Variant handle_wrap(Kind kind, void *pointer) {
  static const GDExtensionInstanceBindingCallbacks no_callbacks;
  if (!pointer) return (Variant){0};
  Handle *handle = engine.mem_alloc(sizeof *handle);
  *handle = (Handle){kind, pointer};

  Builtin name = name_new(HANDLE_CLASS), parent = name_new("RefCounted");
  GDExtensionObjectPtr object = engine.classdb_construct_object2(&parent);
  engine.object_set_instance(object, &name, handle);
  engine.object_set_instance_binding(object, engine.library, handle, &no_callbacks);
  name_free(&name);
  name_free(&parent);

  Variant variant = variant_from(GDEXTENSION_VARIANT_TYPE_OBJECT, &object);
  Variant notification = variant_int(NOTIFICATION_POSTINITIALIZE);
  variant_call(&variant, "notification", &notification);
  return variant;
}

void *handle_unwrap(Kind kind, const Variant *variant) {
  GDObjectInstanceID id = engine.variant_get_object_instance_id(variant);
  GDExtensionObjectPtr object = id ? engine.object_get_instance_from_id(id) : NULL;
  Handle *handle = object ? engine.object_get_instance_binding(object, engine.library, NULL) : NULL;
  return handle && handle->kind == kind ? handle->pointer : NULL;
}
