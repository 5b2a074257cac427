# The shape that core/CMakeLists.txt declares. Each check is also run on what it must refuse.

# All of the pure library is linked, so whatever it needs from elsewhere fails the build.
add_executable(pure_alone pure_alone.cpp)
robugs_configure(pure_alone)
target_link_libraries(pure_alone PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,robugs_pure>)
add_test(NAME pure_alone COMMAND pure_alone)

set(check_calls ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_calls.cmake)
add_test(NAME pure_calls COMMAND ${check_calls} $<TARGET_FILE:robugs_pure>)
add_test(NAME pure_calls_refuses_hosted COMMAND ${check_calls} $<TARGET_FILE:robugs_core>)
set_tests_properties(pure_calls_refuses_hosted PROPERTIES PASS_REGULAR_EXPRESSION "calls fopen")

set(check_includes ${CMAKE_COMMAND} -DCORE=${PROJECT_SOURCE_DIR}/core -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake)
set(upside_down ${ROBUGS_CORE_FOLDERS})
list(REVERSE upside_down)
add_test(NAME core_includes COMMAND ${check_includes} "${ROBUGS_CORE_FOLDERS}")
add_test(NAME core_includes_refuses_reversed COMMAND ${check_includes} "${upside_down}")
set_tests_properties(core_includes_refuses_reversed PROPERTIES PASS_REGULAR_EXPRESSION "world/world.h includes core/")

set(check_systems ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_systems.cmake)
add_test(NAME programs_portable COMMAND ${check_systems} "app;lab;circuits;playfields;ui")
add_test(NAME programs_portable_refuses_host COMMAND ${check_systems} core/host)
set_tests_properties(programs_portable_refuses_host PROPERTIES PASS_REGULAR_EXPRESSION "linux.cpp has #include <unistd.h>")
