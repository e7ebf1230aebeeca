cmake_minimum_required(VERSION 3.16)
project(domimo_example C)

option(DOMIMO_STATIC "Link an installed SDK statically" OFF)

add_executable(play play.c)
set_target_properties(play PROPERTIES C_STANDARD 99)

# With an SDK: cmake -DCMAKE_PREFIX_PATH=path/to/sdk
# When cross-compiling: cmake -Ddomimo_DIR=path/to/sdk/lib/cmake/domimo
find_package(domimo CONFIG QUIET)
if(domimo_FOUND AND DOMIMO_STATIC)
  target_link_libraries(play PRIVATE domimo::static)
elseif(domimo_FOUND)
  target_link_libraries(play PRIVATE domimo::domimo)
else()
  include(checkout.cmake)
  target_link_libraries(play PRIVATE domimo::static)
endif()
