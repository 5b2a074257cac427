# cmake -DPROGRAM=robugs-cli [-DWEB=ON] -P program.cmake
# Runs the real program, built or installed, as other tests cannot: its arguments and output pass through the system.
# PROGRAM may be a list that begins with an emulator. It works in a new folder below the current one.
cmake_minimum_required(VERSION 3.25)

set(folder "${CMAKE_CURRENT_BINARY_DIR}/Prüfung 虫")
set(world "İı 虫🐛.pf")
file(REMOVE_RECURSE ${folder})
file(MAKE_DIRECTORY ${folder})
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/../formats/v1/soup.pf ${folder}/${world})

function(expect text)
    execute_process(COMMAND ${PROGRAM} ${ARGN} WORKING_DIRECTORY ${folder} OUTPUT_FILE ${folder}/output
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${folder}/output output)
    file(READ ${folder}/output bytes HEX)
    if(NOT output MATCHES "${text}" OR bytes MATCHES "0d0a")
        message(FATAL_ERROR "${ARGN} should print \"${text}\", with plain ends of lines, but printed:\n${output}")
    endif()
endfunction()

expect("^${world}: ok" check ${world})
expect("^tick," run ${world} --ticks 200 --out ${world} --csv /dev/stdout)
expect(101d7ae1df21fb9a run ${world} --ticks 300)
if(WEB)
    expect("" convert ${world} ${world}.html)
    file(STRINGS ${folder}/${world}.html page REGEX "id=\"digest\"")
    if(NOT page)
        message(FATAL_ERROR "convert wrote no page")
    endif()
endif()

file(REMOVE_RECURSE ${folder})
