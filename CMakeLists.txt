cmake_minimum_required(VERSION 3.25)
project(Robugs VERSION 0.1.0 DESCRIPTION "A sandbox for robots built from logic gates" LANGUAGES CXX)

option(ROBUGS_DESKTOP "Build the desktop program, which needs Qt 6" ON)
option(ROBUGS_TESTS "Build the tests" ON)
option(ROBUGS_BENCHMARKS "Build robugs-bench with the tests; it needs Google Benchmark" ON)
option(ROBUGS_FUZZER "Build robugs-fuzz with the tests; see scripts/fuzz" OFF)
option(ROBUGS_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)

if(ROBUGS_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(ui)
    add_subdirectory(circuits)
    add_subdirectory(playfields)
    add_subdirectory(app/desktop)
endif()

include(cmake/Package.cmake)

if(ROBUGS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
