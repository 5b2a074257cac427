find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)

robugs_sources(support_sources support)
add_library(robugs_test_support STATIC ${support_sources})
robugs_configure(robugs_test_support)
set_source_files_properties(support/catch.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(robugs_test_support PUBLIC robugs_core Catch2::Catch2)
target_compile_definitions(robugs_test_support PUBLIC ROBUGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program from the given folders of tests/. The cases that may be skipped carry one of the tags in NEEDS.
# Each tag is a test of its own, which ctest can report as skipped; a skip anywhere else is a failure.
function(robugs_test target main)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" NEEDS)
    add_executable(${target} ${main})
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        robugs_sources(sources ${folder})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    robugs_configure(${target})
    # Tests spend their time in the libraries; optimising them too only lengthens the build.
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/catch.h)
    target_link_libraries(${target} PRIVATE robugs_test_support)
    set(others "~[.]")
    foreach(need IN LISTS arg_NEEDS)
        add_test(NAME ${target}_${need} COMMAND ${target} [${need}])
        set_tests_properties(${target}_${need} PROPERTIES SKIP_RETURN_CODE 77)
        string(APPEND others "~[${need}]")
    endforeach()
    add_test(NAME ${target} COMMAND ${target} ${others})
endfunction()

robugs_test(core_tests core/main.cpp core cli examples fuzz NEEDS programs public avx2)
target_link_libraries(core_tests PRIVATE robugs_commands nlohmann_json::nlohmann_json)
if(WIN32)
    set_tests_properties(core_tests_programs PROPERTIES DISABLED ON)  # they need a POSIX shell
endif()

add_test(NAME cli_program
    COMMAND ${CMAKE_COMMAND} "-DPROGRAM=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:robugs-cli>"
        -DWEB=${ROBUGS_WEB_MODULE} -P ${CMAKE_CURRENT_SOURCE_DIR}/cli/program.cmake)

add_subdirectory(structure)

# Every build compiles the fuzzer's entry points, so that they are checked; only Clang can link them.
add_library(robugs_fuzz_entry OBJECT fuzz/main.cpp)
robugs_configure(robugs_fuzz_entry)
if(ROBUGS_FUZZER)
    add_executable(robugs-fuzz fuzz/readers.cpp fuzz/typos.cpp support/difference.cpp support/folders.cpp)
    robugs_configure(robugs-fuzz)
    target_compile_definitions(robugs-fuzz PRIVATE ROBUGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(robugs-fuzz PRIVATE robugs_fuzz_entry robugs_commands)
    target_link_options(robugs-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(ROBUGS_DESKTOP)
    find_package(Qt6 REQUIRED COMPONENTS Test)

    robugs_sources(window_sources window_support)
    add_library(robugs_window_support STATIC ${window_sources})
    robugs_configure(robugs_window_support)
    target_link_libraries(robugs_window_support PUBLIC robugs_test_support robugs_ui Qt6::Test)

    set(desktop_needs programs)
    foreach(area circuits playfields desktop)
        robugs_test(${area}_tests window_support/main.cpp ${area} NEEDS ${${area}_needs})
        target_precompile_headers(${area}_tests PRIVATE <QApplication> <QAction> <QTest> <QWidget>)
        target_link_libraries(${area}_tests PRIVATE robugs_window_support robugs_${area})
    endforeach()
    robugs_sources(lab_sources lab)  # they work a playfield editor too
    target_sources(playfields_tests PRIVATE ${lab_sources})
    target_link_libraries(playfields_tests PRIVATE robugs_lab)
    add_dependencies(desktop_tests robugs)  # they run it
    if(LRELEASE)
        add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translate --check)
    endif()

    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    target_compile_definitions(desktop_tests PRIVATE ROBUGS_LOCALE_DIR="${locales}")
    find_program(LOCALEDEF localedef)
    if(LOCALEDEF AND EXISTS /usr/share/i18n/locales/tr_TR)
        foreach(locale de_DE tr_TR)
            add_custom_command(OUTPUT ${locales}/${locale}.UTF-8/LC_NUMERIC
                COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
                COMMAND ${LOCALEDEF} -i ${locale} -f UTF-8 ${locales}/${locale}.UTF-8)
            target_sources(desktop_tests PRIVATE ${locales}/${locale}.UTF-8/LC_NUMERIC)
        endforeach()
    endif()
endif()

if(ROBUGS_BENCHMARKS)
    add_subdirectory(bench)
endif()
