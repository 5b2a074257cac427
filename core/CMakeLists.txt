option(ROBUGS_TBB "Keep worker threads in oneTBB's pool, and do not start them for each job" ON)

find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8cpp/utf8.h REQUIRED)

# A folder may include only those before it here, and the pure ones need neither threads nor a disk.
# tests/structure checks both.
set(pure base circuit logic rules arena chronicle engine world board simplifier analysis states formats exchange trials challenges)
set(hosted host files history matches breeding descent)
set(ROBUGS_CORE_FOLDERS ${pure} ${hosted} PARENT_SCOPE)

robugs_library(robugs_pure ${pure})
target_link_libraries(robugs_pure PUBLIC fmt::fmt)
target_compile_definitions(robugs_pure PRIVATE ROBUGS_VERSION="${PROJECT_VERSION}")

# What other programs link: the hosted folders, and with them the pure ones.
robugs_library(robugs_core ${hosted})
set_source_files_properties(host/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # for its macros
target_link_libraries(robugs_core PUBLIC robugs_pure Threads::Threads)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # See widenUtf8 in host/system_windows.cpp.
    target_link_options(robugs_core INTERFACE -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
if(ROBUGS_TBB)
    find_package(TBB REQUIRED)
    target_link_libraries(robugs_core PRIVATE TBB::tbb)
else()
    target_compile_definitions(robugs_core PRIVATE ROBUGS_PLAIN_THREADS)
endif()

foreach(target robugs_pure robugs_core)
    target_link_libraries(${target} PRIVATE tomlplusplus::tomlplusplus)
    target_include_directories(${target} SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
    # Wide vectors are passed only between functions that are compiled alike; see base/processor.h.
    target_compile_options(${target} PRIVATE -Wno-psabi -Wno-ignored-attributes)
endforeach()
