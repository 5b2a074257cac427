# For a build that cannot link this machine's libraries: another system, processor or standard library. Given as
# CMAKE_PROJECT_INCLUDE, it answers find_package with their headers alone.

set(ROBUGS_HEADERS /usr/include CACHE PATH "Where the headers of the libraries are installed")

# Only links to these go on the include path, since beside them lies this machine's C library.
set(headers ${PROJECT_BINARY_DIR}/header-libraries)
file(MAKE_DIRECTORY ${headers})
foreach(folder fmt toml++ utf8cpp CLI nlohmann catch2)
    file(CREATE_LINK ${ROBUGS_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
set(UTF8CPP_INCLUDE_DIR ${headers} CACHE PATH "The folder that holds utf8cpp")

foreach(package fmt tomlplusplus CLI11 nlohmann_json Catch2)
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE ${headers})
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
# As in Debian's library. One of its assertions fails on a damaged file, which it would go on to refuse.
target_compile_options(tomlplusplus::tomlplusplus INTERFACE "-DTOML_ASSERT(condition)=")
