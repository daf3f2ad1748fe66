# The C tests and probes. `cargo xtask firmware` builds them against a package, and runs them.
cmake_minimum_required(VERSION 3.19)
project(queens_tests C)

find_package(queens 99 QUIET PATHS "${PACKAGE}" NO_DEFAULT_PATH)
if(queens_FOUND)
    message(FATAL_ERROR "the package passed for a later version")
endif()
find_package(queens 0.1 REQUIRED PATHS "${PACKAGE}" NO_DEFAULT_PATH)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Werror -pedantic)
set(FIRMWARE ../../queens-firmware/c)

if(CMAKE_CROSSCOMPILING)
    add_library(startup OBJECT ${FIRMWARE}/startup.c)
    link_libraries(startup)
    add_link_options(LINKER:--fatal-warnings)
    # Archives as Rust makes them need this to link with no warning. The package does not.
    set(QUIET_STACK -Wl,-z,noexecstack)
endif()

# Links `source` against the libraries that follow it.
function(program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_include_directories(${name} PRIVATE "${CMAKE_BINARY_DIR}")
endfunction()

set(API_TESTS searching boards puzzles)
foreach(name ${API_TESTS})
    program(${name} ${name}.c queens::queens)
endforeach()
program(exchange exchange.c queens::queens)
program(before_other_rust beside_rust.c queens::queens "${OTHER_RUST}" ${QUIET_STACK})
program(after_other_rust beside_rust.c "${OTHER_RUST}" queens::queens ${QUIET_STACK})

if(CMAKE_CROSSCOMPILING)
    program(example ${FIRMWARE}/main.c queens::queens)
    program(stack stack.c queens::queens)
    program(application_alone application.c m)
    program(application application.c queens::queens m)
    target_compile_definitions(application_alone PRIVATE ALONE)
    target_link_options(application PRIVATE LINKER:-Map=application.map,--cref)
else()
    program(example ../examples/host.c queens::queens)

    enable_language(CXX)
    set(CMAKE_CXX_STANDARD 11)
    set(CMAKE_CXX_EXTENSIONS OFF)
    foreach(name ${API_TESTS})
        file(WRITE "${CMAKE_BINARY_DIR}/${name}.cpp"
            "#include \"${CMAKE_SOURCE_DIR}/${name}.c\"\n")
        program(${name}_cpp "${CMAKE_BINARY_DIR}/${name}.cpp" queens::queens)
    endforeach()
endif()
