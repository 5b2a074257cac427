# The engine and its viewer as WebAssembly. Sets `module` to the file, or to nothing if it cannot be built.

# Every build compiles the viewer natively too, so that it gets the same warnings and lint as the rest.
robugs_sources(viewer_sources .)
add_library(robugs_viewer OBJECT ${viewer_sources})
robugs_configure(robugs_viewer)
target_link_libraries(robugs_viewer PRIVATE robugs_pure)

set(module "" PARENT_SCOPE)
if(NOT ROBUGS_WEB)
    return()
elseif(ROBUGS_WEB_MODULE)
    set(module "${ROBUGS_WEB_MODULE}" PARENT_SCOPE)
    return()
endif()

find_program(ROBUGS_WASM_COMPILER clang++-19 DOC "A Clang that has libc++ for wasm32-wasi")
set(compile ${ROBUGS_WASM_COMPILER} --target=wasm32-wasi -std=c++20 -msimd128 -mbulk-memory -mnontrapping-fptoint)
set(here ${CMAKE_CURRENT_BINARY_DIR})
file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <new>\nint main() { return operator new(1) == nullptr; }\n")
execute_process(COMMAND ${compile} probe.cpp -o probe.wasm WORKING_DIRECTORY ${here}
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
if(failed)
    return()
endif()

# Only these three libraries, since their neighbours in the system's include folder are not for WebAssembly.
file(MAKE_DIRECTORY ${here}/include)
foreach(header fmt/format.h toml++/toml.h utf8cpp/utf8.h)
    cmake_path(GET header PARENT_PATH library)
    find_path(folder ${header} NO_CACHE REQUIRED)
    file(CREATE_LINK ${folder}/${library} ${here}/include/${library} SYMBOLIC)
    unset(folder)
endforeach()

# One object from the files that match the patterns.
function(wasm_unit name optimisation)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text ${sources})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@text@" @ONLY)
    add_custom_command(OUTPUT ${name}.o DEPENDS ${here}/${name}.cpp DEPFILE ${here}/${name}.d
        COMMAND ${compile} ${optimisation} -fvisibility=hidden -DNDEBUG -DFMT_HEADER_ONLY -DTOML_HEADER_ONLY=0 -DTOML_ENABLE_FORMATTERS=0
            -DROBUGS_VERSION="${PROJECT_VERSION}" -I${PROJECT_SOURCE_DIR} -isystem include
            -MMD -MF ${name}.d -c ${name}.cpp -o ${name}.o
        COMMENT "Building WebAssembly object ${name}.o" VERBATIM)
    set(objects ${objects} ${name}.o PARENT_SCOPE)
endfunction()

# What a tick runs is optimised for speed, and comes first, so that its copies of shared templates are the ones kept.
wasm_unit(tick -O2 core/engine/*.cpp core/logic/*.cpp core/arena/*.cpp core/rules/*.cpp core/base/*.cpp)
wasm_unit(life -Os core/circuit/*.cpp core/chronicle/*.cpp core/world/*.cpp)
wasm_unit(viewer -Os web/engine/*.cpp playfields/render/colours.cpp playfields/render/life_colours.cpp
    playfields/render/figures.cpp)
wasm_unit(reading -Oz core/formats/*.cpp core/board/*.cpp core/states/compile.cpp core/states/language.cpp
    core/analysis/nodes.cpp core/analysis/expression.cpp core/trials/trial.cpp core/trials/bench_trial.cpp
    core/challenges/grading.cpp core/challenges/attempt.cpp)
wasm_unit(runtime -Oz web/engine/wasi_runtime.cc)

# A phone kills a page that takes much more than 1 GiB, and says nothing; within it, the page can explain.
math(EXPR most_memory "1 << 30")
set(file ${PROJECT_BINARY_DIR}/robugs.wasm)
add_custom_command(OUTPUT ${file} DEPENDS ${objects}
    COMMAND ${compile} ${objects} -o ${file} -mexec-model=reactor
        -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=4194304,--max-memory=${most_memory}
    COMMENT "Linking robugs.wasm" VERBATIM)
add_custom_target(robugs_wasm DEPENDS ${file})
set(module ${file} PARENT_SCOPE)
