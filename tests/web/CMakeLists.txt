target_sources(core_tests PRIVATE convert_page_test.cpp)
target_link_libraries(core_tests PRIVATE robugs_page)
if(ROBUGS_DESKTOP)
    target_sources(desktop_tests PRIVATE export_page_test.cpp)
endif()

# The rest need a program that exports pages, and runs on this machine.
if(CMAKE_CROSSCOMPILING OR NOT ROBUGS_WEB)
    return()
endif()
# Debian's own Python is the one that has Debian's Selenium.
find_program(ROBUGS_PYTHON python3 HINTS /usr/bin)
if(ROBUGS_PYTHON)
    add_test(NAME web_tests_programs COMMAND ${ROBUGS_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:robugs-cli>)
    set_tests_properties(web_tests_programs PROPERTIES SKIP_RETURN_CODE 77)
endif()
