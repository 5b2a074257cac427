find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8cpp/utf8.h REQUIRED)

robugs_library(robugs_core)
target_link_libraries(robugs_core PUBLIC fmt::fmt Threads::Threads PRIVATE tomlplusplus::tomlplusplus TBB::tbb)
# Wide vectors are passed only between functions that are compiled alike; see base/processor.h.
target_compile_options(robugs_core PRIVATE -Wno-psabi -Wno-ignored-attributes)
target_compile_definitions(robugs_core PRIVATE ROBUGS_VERSION="${PROJECT_VERSION}")
target_include_directories(robugs_core SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
