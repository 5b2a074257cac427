find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)

robugs_library(robugs_core)
target_link_libraries(robugs_core PUBLIC fmt::fmt Threads::Threads PRIVATE tomlplusplus::tomlplusplus TBB::tbb)
target_compile_definitions(robugs_core PRIVATE ROBUGS_VERSION="${PROJECT_VERSION}")
