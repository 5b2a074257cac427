add_subdirectory(engine)

# What the two programs link: it writes a page, and holds all that goes into one.
robugs_library(robugs_page export)
target_link_libraries(robugs_page PUBLIC robugs_pure)

if(module)
    file(GLOB page_files CONFIGURE_DEPENDS page/* ${PROJECT_SOURCE_DIR}/resources/*/*.svg)
elseif(ROBUGS_WEB)
    message(WARNING "These programs will not export web pages: no Clang for wasm32-wasi was found. scripts/build "
        "installs one, or ROBUGS_WEB_MODULE takes the robugs.wasm of another build. -DROBUGS_WEB=OFF silences this.")
endif()
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(OUTPUT ${embedded} DEPENDS embed.cmake ${module} ${page_files}
    COMMAND ${CMAKE_COMMAND} -DMODULE=${module} -DOUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    COMMENT "Embedding the web page" VERBATIM)
target_sources(robugs_page PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET robugs_wasm)
    add_dependencies(robugs_page robugs_wasm)
endif()
