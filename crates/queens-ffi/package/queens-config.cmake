# The queens library for @TARGET@. Link it as queens::queens.

if(NOT TARGET queens::queens)
    get_filename_component(_queens_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(queens::queens STATIC IMPORTED)
    set_target_properties(queens::queens PROPERTIES
        IMPORTED_LOCATION "${_queens_prefix}/lib/libqueens.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_queens_prefix}/include"
    )
    unset(_queens_prefix)
endif()
