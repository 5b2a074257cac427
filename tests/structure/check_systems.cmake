# cmake -DROOT=. -P check_systems.cmake "FOLDER;FOLDER..."
# Fails if the folders include a system's own header, ask which system this is, or name one of its folders.
cmake_minimum_required(VERSION 3.25)

set(particular "# *include *<[^>]*\\.h>|__linux|__unix|__APPLE__|_WIN32|Q_OS_|\"/(dev|etc|home|proc|sys|tmp|usr|var)[/\"]")
set(libraries "<(fmt/|utf8cpp/|gif_lib\\.h)")

foreach(folder IN LISTS CMAKE_ARGV4)
    file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${folder}/*.cpp ${ROOT}/${folder}/*.h)
    if(NOT sources)
        string(APPEND faults "\n ${folder} has no sources")
    endif()
    foreach(source IN LISTS sources)
        file(STRINGS ${ROOT}/${source} lines REGEX "${particular}")
        list(FILTER lines EXCLUDE REGEX "${libraries}")
        foreach(line IN LISTS lines)
            string(APPEND faults "\n ${source} has ${line}")
        endforeach()
    endforeach()
endforeach()
if(faults)
    message(FATAL_ERROR "What is particular to a system belongs behind core/host/system.h:${faults}")
endif()
