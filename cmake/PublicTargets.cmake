# What a program that uses Tenon links. The same file serves a build of Tenon's source and its installed package.

# tenon_add_public_target(NAME HEADER_FOLDER libraries...)
#
# It passes on the public headers alone, and none of the modules' own.
function(tenon_add_public_target name headers)
    if(TARGET Tenon::${name})
        return()
    endif()
    add_library(Tenon::${name} INTERFACE IMPORTED GLOBAL)
    target_compile_features(Tenon::${name} INTERFACE cxx_std_20)
    target_include_directories(Tenon::${name} INTERFACE ${headers})
    # Inline code must round as the engine's does.
    target_compile_options(Tenon::${name} INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
    # Loading a library is what registers its components, so it must stay even if the program calls nothing in it.
    target_link_options(Tenon::${name} INTERFACE LINKER:--no-as-needed)
    foreach(library IN LISTS ARGN)
        target_link_libraries(Tenon::${name} INTERFACE $<LINK_ONLY:${library}>)
    endforeach()
    target_link_libraries(Tenon::${name} INTERFACE fmt::fmt)
endfunction()
