find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

robugs_library(robugs_commands)
target_link_libraries(robugs_commands PUBLIC robugs_core PRIVATE robugs_page CLI11::CLI11 nlohmann_json::nlohmann_json)
target_include_directories(robugs_commands SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})

add_executable(robugs-cli main.cpp)
robugs_configure(robugs-cli)
target_link_libraries(robugs-cli PRIVATE robugs_commands)
