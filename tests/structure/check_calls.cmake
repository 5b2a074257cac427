# cmake -DNM=nm -P check_calls.cmake LIBRARY
# Fails if the library starts threads or touches files. Linking cannot tell, since the standard libraries offer both.
cmake_minimum_required(VERSION 3.25)

set(c_calls "pthread_create|f?open(at)?(64)?|freopen(64)?|creat|opendir|l?stat(64)?|access|mkdir|rename|remove|unlink")
set(cpp_calls "tbb::|std::(__1::)?(thread|(__fs::)?filesystem|basic_[io]?fstream|basic_filebuf)|toml::.*parse_file")

execute_process(COMMAND ${NM} --undefined-only --demangle --format=just-symbols ${CMAKE_ARGV4}
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" symbols "${symbols}")
list(FILTER symbols INCLUDE REGEX "^(${c_calls})$|${cpp_calls}")
list(REMOVE_DUPLICATES symbols)
if(symbols)
    list(JOIN symbols "\n calls " lines)
    message(FATAL_ERROR "${CMAKE_ARGV4} needs threads or a disk:\n calls ${lines}")
endif()
