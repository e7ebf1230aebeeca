# Defines domimo::static by building the checkout that this file is in.

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
if(NOT EXISTS "${root}/domimo-ffi/Cargo.toml")
  message(FATAL_ERROR "Domimo was not found. Set domimo_DIR to lib/cmake/domimo in its C SDK.")
endif()

set(target_dir "${root}/target")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${root}")
endif()

set(profile debug)
set(cargo_flags "")
if(CMAKE_BUILD_TYPE MATCHES "Rel")
  set(profile release)
  set(cargo_flags --release)
endif()

set(library
  "${target_dir}/${profile}/${CMAKE_STATIC_LIBRARY_PREFIX}domimo${CMAKE_STATIC_LIBRARY_SUFFIX}")
add_custom_target(domimo_cargo
  COMMAND cargo build --quiet -p domimo-ffi --target-dir "${target_dir}" ${cargo_flags}
  WORKING_DIRECTORY "${root}"
  BYPRODUCTS "${library}"
  VERBATIM)

add_library(domimo::static STATIC IMPORTED)
add_dependencies(domimo::static domimo_cargo)
set_target_properties(domimo::static PROPERTIES IMPORTED_LOCATION "${library}")
target_include_directories(domimo::static INTERFACE "${root}/include")
if(WIN32)
  target_link_libraries(domimo::static INTERFACE ntdll userenv ws2_32)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(domimo::static INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)
endif()
