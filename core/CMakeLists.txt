find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(TBB REQUIRED)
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
target_link_libraries(robugs_core PUBLIC robugs_pure Threads::Threads PRIVATE TBB::tbb)

foreach(target robugs_pure robugs_core)
    target_link_libraries(${target} PRIVATE tomlplusplus::tomlplusplus)
    target_include_directories(${target} SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
    # Wide vectors are passed only between functions that are compiled alike; see base/processor.h.
    target_compile_options(${target} PRIVATE -Wno-psabi -Wno-ignored-attributes)
endforeach()
